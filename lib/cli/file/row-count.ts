import type { OpenOptions } from '../../read/open.js';
import type { PuzzleInput } from '../io/input-file.js';
import type { Progress } from '../render/progress.js';
import { counted, grouped } from '../render/terminal.js';

/** Up to this size, counting a file's rows for the progress bar takes no time that anyone would notice. */
const QUICK_COUNT_BYTES = 64 * 2 ** 20;

/** The reader runs ahead of the rows, so its position tells progress only in a long file of quick work. */
export async function trackRows(
  input: PuzzleInput,
  { options, slow }: { options: OpenOptions; slow: boolean },
  progress: Progress,
): Promise<(done: number) => void> {
  const { storedBytes } = input;
  if (!progress.shown || storedBytes === 0) return (done) => progress.update(counted(done, 'puzzle'));
  if (!slow && storedBytes > QUICK_COUNT_BYTES) {
    return (done) => progress.update(counted(done, 'puzzle'), input.position / storedBytes);
  }
  const total = await countPuzzles(input, options, progress);
  return (done) => progress.update(`${grouped(done)} of ${counted(total, 'puzzle')}`, done / total);
}

export function countPuzzles(input: PuzzleInput, options: OpenOptions, progress: Progress): Promise<number> {
  return input.withPuzzles(async ({ chunks }) => {
    let total = 0;
    for await (const { lines } of chunks) {
      total += lines.length;
      progress.update(`Counting: ${counted(total, 'puzzle')}`);
    }
    return total;
  }, options);
}
