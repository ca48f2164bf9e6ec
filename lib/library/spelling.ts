/** Whether two names are the same but for letter case, separators, and at most one slip of the fingers. */
export function isNearly(written: string, name: string): boolean {
  const [a, b] = [written, name].map((text) => text.toLowerCase().replace(/[\s_-]/g, ''));
  if (a === b) return true;
  let at = 0;
  while (a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  // Another first letter makes another word more often than a slip: `feed`, `mount`.
  return at > 0 && (swapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1));
}
