/** Whether `solution` completes `puzzle` by the rules. Shares no code with the product. */
export function isSolutionOf(puzzle: string, solution: string): boolean {
  if (!/^[1-9]{81}$/.test(solution)) return false;
  const seen = new Set<string>();
  for (let cell = 0; cell < 81; cell++) {
    const digit = solution[cell];
    if (/[1-9]/.test(puzzle[cell]) && puzzle[cell] !== digit) return false;
    const row = Math.floor(cell / 9);
    const column = cell % 9;
    seen.add(`${digit} row ${row}`);
    seen.add(`${digit} column ${column}`);
    seen.add(`${digit} box ${Math.floor(row / 3)} ${Math.floor(column / 3)}`);
  }
  return seen.size === 3 * 81;
}
