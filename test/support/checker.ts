/** Whether `solution` completes `puzzle` by the rules. Shares no code with the product. */
export function isSolutionOf(puzzle: string, solution: string): boolean {
  if (!/^[1-9]{81}$/.test(solution)) return false;
  const seen = new Set<number>();
  for (let cell = 0; cell < 81; cell++) {
    const digit = solution[cell];
    if (puzzle[cell] >= '1' && puzzle[cell] <= '9' && puzzle[cell] !== digit) return false;
    const row = Math.floor(cell / 9);
    const column = cell % 9;
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    for (const unit of [100 + row, 200 + column, 300 + box]) seen.add(unit + 10 * (Number(digit) - 1));
  }
  return seen.size === 3 * 81;
}
