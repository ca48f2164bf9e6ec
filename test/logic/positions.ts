import { Board } from '../../lib/logic/board.js';
import { UNITS, unitName } from '../../lib/puzzle/classic.js';
import { variant } from '../support/variant-sets.js';
import { indexOf } from './replay.js';

/** `r12c3` is r1c3 and r2c3. */
function expand(cells: string): string[] {
  return cells.split(' ').flatMap((group) => {
    const [rows, columns] = group.slice(1).split('c');
    return [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`));
  });
}

/** An empty grid with every candidate, narrowed by facts such as `r1c12 = 57` and `57 in row 1: r1c12`. */
export function position(facts: string, rules: unknown = []): Board {
  const board = new Board(variant('.'.repeat(81), rules));
  for (const fact of facts.split('; ')) {
    const [, cells, only] = fact.match(/^(.*) = (\d+)$/) ?? [];
    const [, digits, unit, places] = fact.match(/^(\d+) in (.*): (.*)$/) ?? [];
    if (cells) {
      const others = [...'123456789'].filter((digit) => !only.includes(digit));
      for (const cell of expand(cells))
        for (const digit of others) board.eliminate(indexOf(cell), Number(digit));
    } else {
      const kept = expand(places).map(indexOf);
      const others = UNITS.filter((_, index) => unitName(index) === unit)[0].filter(
        (cell) => !kept.includes(cell),
      );
      for (const cell of others) for (const digit of digits) board.eliminate(cell, Number(digit));
    }
  }
  return board;
}

/** `r1c1 is 5`, or removals such as `57 from r1c23; 1 from r2c1`. */
export function changes(text: string): string[] {
  if (text.includes(' is ')) return [text];
  return text
    .split('; ')
    .map((removal) => removal.split(' from '))
    .flatMap(([digits, cells]) =>
      expand(cells).flatMap((cell) => [...digits].map((digit) => `${cell} not ${digit}`)),
    )
    .sort();
}
