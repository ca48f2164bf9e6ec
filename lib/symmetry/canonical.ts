import { CELLS } from '../puzzle/classic.js';
import { type Grid, gridText } from '../puzzle/grid.js';
import { instantiate, reach } from '../solver/wasm.js';
import { BASE64 } from './minlex.generated.js';

/** The exports of minlex/index.ts. */
interface Minlex {
  memory: WebAssembly.Memory;
  freeMemory(): number;
  canonicalMany(count: number, puzzles: number, forms: number): void;
}

/** WebAssembly's memory never shrinks, so a long list goes through it in parts. */
const PART_BYTES = 1024 * CELLS;
const VECTOR_BYTES = 16;

/** Compiled at its first use, and kept. No call reads what an earlier one left in its memory. */
let instance: Minlex | undefined;

export function canonicalOf(grid: Grid): string {
  return new TextDecoder().decode(canonicalMany(new TextEncoder().encode(gridText(grid))));
}

/** Takes puzzles of 81 ASCII bytes each, in which any byte but `1` to `9` is a blank. Its own blanks are `.`. */
export function canonicalMany(puzzles: Uint8Array): Uint8Array {
  if (puzzles.length % CELLS !== 0) throw new RangeError(`Each puzzle must take ${CELLS} bytes.`);
  instance ??= instantiate<Minlex>(BASE64);
  const input = instance.freeMemory();
  const output = input + PART_BYTES;
  const memory = new Uint8Array(reach(instance.memory, output + PART_BYTES + VECTOR_BYTES));
  const forms = new Uint8Array(puzzles.length);
  for (let start = 0; start < puzzles.length; start += PART_BYTES) {
    const part = puzzles.subarray(start, start + PART_BYTES);
    memory.set(part, input);
    instance.canonicalMany(part.length / CELLS, input, output);
    forms.set(memory.subarray(output, output + part.length), start);
  }
  return forms;
}
