export type { Conflict } from './grid/conflicts.js';
export { GridError } from './grid/grid-error.js';
export type { GridInput } from './grid/parse.js';
export type { Status } from './grid/status.js';
export type { Method, SolveOptions } from './solver/methods.js';
export { solve } from './solver/solve.js';
export { solveSudoku } from './solver/solve-sudoku.js';
export type { Verdict } from './solver/verdict.js';
