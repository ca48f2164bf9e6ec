/** Whether an argument was meant as a grid, readable or not. No option and hardly any file name passes. */
export function looksLikeGrid(argument: string): boolean {
  const marks = argument.replace(/[\s|+,;[\]"']/g, '').replaceAll('null', '.');
  const cells = marks.replace(/[^\d._*x-]/gi, '');
  return cells.length >= 16 && cells.length >= marks.length * 0.8 && !/\.[a-wyz]\w{1,4}$|\//i.test(marks);
}
