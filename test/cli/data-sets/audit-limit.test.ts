import { expect, test, vi } from 'vitest';
import { runTask } from '../../../lib/cli/commands/task.js';
import { TASKS } from '../../../lib/tasks/table.js';
import { folderWith } from '../../support/command.js';
import { EASY } from '../../support/puzzles.js';

// The limit is scaled down, since reaching the real one takes minutes. test/batch/audit.test.ts holds its value.
test.each([
  ['plain', undefined, /at most 3 puzzles\./],
  ['short', undefined, /at most 3 puzzles\./],
  ['two', 'two', /at most 3 puzzles in the two files together/],
])('an audit of %s against %s is refused past the limit of rows', async (name, against, message) => {
  const line = `${EASY.puzzle}\n`;
  const folder = folderWith({
    plain: line.repeat(4),
    short: '12..34..........\n'.repeat(4),
    two: line.repeat(2),
  });
  vi.spyOn(TASKS.audit, 'maxPuzzles', 'get').mockReturnValue(3);
  const flags = { threads: 1, out: '/dev/null', against: against && `${folder}/${against}` };
  await expect(runTask('audit', `${folder}/${name}`, flags)).rejects.toThrow(message);
});
