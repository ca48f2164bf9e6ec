import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solve } from '../../lib/index.js';
import { RULE_TYPES } from '../../lib/rules/table.js';

const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
const ROWS = [...page.matchAll(/^\| `([\w-]+)` \|.*\| (?:`(.*)` )?\| (r\dc\d=.*) \|$/gm)].map(
  ([, type, parameters = '', broken]) => ({ type, rule: { type, ...JSON.parse(`{${parameters}}`) }, broken }),
);

test('the table has every rule', () => {
  expect(ROWS.map(({ type }) => type)).toEqual(RULE_TYPES);
});

test.each(ROWS)(
  'the example of $type can be met, and its givens break it alone',
  ({ type, rule, broken }) => {
    const grid = Array(81).fill(0);
    expect(solve(grid, { rules: [rule] }).status).toBe('multiple');
    for (const [, row, column, digit] of broken.matchAll(/r(\d)c(\d)=(\d)/g))
      grid[9 * (Number(row) - 1) + Number(column) - 1] = digit;
    expect(solve(grid, { rules: [rule] })).toMatchObject({ status: 'invalid', conflicts: [{ rule: type }] });
  },
);
