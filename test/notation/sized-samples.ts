// Grids of any size, in several alphabets.

import { defaultBox } from '../../lib/puzzle/shape.js';
import { seededRandom, shuffled } from '../../lib/symmetry/random.js';

const USUAL = '123456789ABCDEFGHIJKLMNOP';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

export const ALPHABETS = {
  usual: USUAL,
  'lower case': USUAL.toLowerCase(),
  'from zero': `0${USUAL}`,
  letters: LETTERS,
  'small letters': LETTERS.toLowerCase(),
};

export const spelled = (grid, alphabet) => grid.replace(/\w/g, (cell) => alphabet[USUAL.indexOf(cell)]);

/** A patterned solution, and a puzzle that keeps about half of it, with every digit and one empty row. */
export function sizedSample(size, seed = 1) {
  const [height, width] = defaultBox(size);
  const digitAt = (row, column) => ((row % height) * width + Math.floor(row / height) + column + seed) % size;
  const solution = Array.from(
    { length: size * size },
    (_, at) => USUAL[digitAt(Math.floor(at / size), at % size)],
  );
  const kept = (at) =>
    Math.floor(at / size) !== 2 && (at >= size * (size - 1) || Math.sin(at * at + seed) > 0.1);
  return {
    puzzle: solution.map((cell, at) => (at > 0 && kept(at) ? cell : '.')).join(''),
    solution: solution.join(''),
  };
}

/** A puzzle of any fullness from a quarter up, whose solution is the pattern with its rows, columns and digits mixed. */
export function mixedSample(size, seed) {
  const random = seededRandom(`sample ${seed}`);
  const mixed = (length) => shuffled([...Array(length).keys()], random);
  const lines = (side) => mixed(size / side).flatMap((band) => mixed(side).map((at) => band * side + at));
  const [[rows, columns], digits] = [defaultBox(size).map(lines), mixed(size)];
  const pattern = sizedSample(size).solution;
  const solution = rows.flatMap((row) =>
    columns.map((column) => USUAL[digits[USUAL.indexOf(pattern[row * size + column])]]),
  );
  const givens = new Set(mixed(size * size).slice(0, (size * size * (25 + random(35))) / 100));
  return {
    puzzle: solution.map((cell, at) => (givens.has(at) ? cell : '.')).join(''),
    solution: solution.join(''),
  };
}
