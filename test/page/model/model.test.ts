import { expect, test } from 'vitest';
import { explain, generate } from '../../../lib/index.js';
import { parsePuzzle } from '../../../lib/notation/parse.js';
import { readPasted } from '../../../lib/page/model/pasted.js';
import { plainHint } from '../../../lib/page/model/plain-hint.js';
import { afterStep, startOf } from '../../../lib/page/model/position.js';
import { sceneOf } from '../../../lib/page/views/scene.js';
import { gridFromText, gridText } from '../../../lib/puzzle/grid.js';

test.each([{ size: 16 }, { size: 6, rules: ['jigsaw'] }, { rules: ['diagonal', 'anti-knight'] }])(
  'each hint for an easy %j has a reason',
  (order) => {
    const [made] = generate({ ...order, level: 'easy', seed: 1 }).puzzles;
    const puzzle = parsePuzzle(made.puzzle, made);
    const solution = gridFromText(made.solution);
    let position = startOf(puzzle);
    for (
      let step = plainHint(puzzle, position, solution);
      step;
      step = plainHint(puzzle, position, solution)
    ) {
      expect(step.technique).toMatch(/_single$/);
      position = afterStep(puzzle, position, step);
    }
    expect(gridText(Uint8Array.from(position.digits))).toBe(made.solution);
  },
);

test('a hint reasons from a sum, and says so when it cannot reason', () => {
  const first = (rules) => {
    const puzzle = parsePuzzle('1'.padEnd(16, '.'), { rules });
    return plainHint(puzzle, startOf(puzzle), gridFromText('1234341243212143')).text;
  };
  expect(first([{ type: 'cage', cells: ['r1c1', 'r1c2'], sum: 3 }])).toMatch(/the rules .* So r1c2 is 2/);
  expect(first([])).toMatch(/from the solution/);
});

test('the first nudge lights up every unit that it names', () => {
  const [made] = generate({ technique: 'x_wing', seed: 1 }).puzzles;
  const step = explain(made.puzzle).steps.find(({ technique }) => technique === 'x_wing');
  const puzzle = parsePuzzle(made.puzzle);
  const before = startOf(puzzle);
  const { cells } = sceneOf({
    puzzle,
    history: { present: before },
    topic: { kind: 'hint', before, step, nudge: 0 },
  });
  expect(cells.filter(({ tint }) => tint === 'look')).toHaveLength(18);
});

test("another program's JSON is left to the reader of its format", () => {
  const ipuz = { kind: ['http://ipuz.org/sudoku/killersudoku#1'], puzzle: Array(9).fill(Array(9).fill(0)) };
  expect(readPasted(JSON.stringify(ipuz)).doubts).toEqual([expect.stringMatching(/killersudoku/)]);
});

test('a generated puzzle can be pasted as the command and the API give it', () => {
  const reply = generate({ size: 6, box: '3x2', rules: ['killer'], seed: 1 });
  const [made] = reply.puzzles;
  for (const json of [made, reply])
    expect(readPasted(JSON.stringify(json))).toEqual(parsePuzzle(made.puzzle, made));
  for (const json of [made, reply])
    expect(() => readPasted(JSON.stringify({ ...json, thermometer: ['r1c1', 'r1c2'] }))).toThrow(
      /"thermometer" holds rules/,
    );
});
