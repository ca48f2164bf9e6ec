export type { SudokuServiceProps } from './settings.js';
export { SudokuService } from './sudoku-service.js';
