import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(process.env.SUDOKU_DATA ?? join(import.meta.dirname, '../../../shared/data'));

/** Public puzzle files live outside the project. Tests of them are skipped without it, except in CI. */
export const skipPublicData = !existsSync(folder) && !process.env.CI;

export function publicData(...path: string[]): string {
  return join(folder, ...path);
}
