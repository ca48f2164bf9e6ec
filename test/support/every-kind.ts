import { generate } from '../../lib/index.js';

function made(order: object, symbols?: string) {
  const [{ puzzle, solution, rules, box }] = generate({ ...order, seed: 1 }).puzzles;
  const written = (grid: string) => grid.replace(/\d/g, (digit) => symbols?.[Number(digit) - 1] ?? digit);
  return { puzzle: written(puzzle), solution: written(solution), options: { rules, box, symbols } };
}

/** Small puzzles that each need one of `rules`, `box` and `symbols` to be read, for the tests of every entrance. */
export const EVERY_KIND = {
  killer: made({ size: 6, rules: ['killer'] }),
  'tall boxes': made({ size: 6, box: [3, 2] }),
  'prime jigsaw': made({ size: 5, rules: ['jigsaw'] }),
  letters: made({ size: 4 }, 'WORD'),
};

/** The puzzle with a wrong symbol in its first blank, and the name of that cell. */
export function withMistake({ puzzle, solution }: { puzzle: string; solution: string }) {
  const [at, size] = [puzzle.indexOf('.'), Math.sqrt(puzzle.length)];
  const wrong = [...solution].find((symbol) => symbol !== solution[at]);
  const cell = `r${Math.floor(at / size) + 1}c${(at % size) + 1}`;
  return { progress: puzzle.replace('.', wrong), cell, text: `${cell} is not ${wrong}.` };
}
