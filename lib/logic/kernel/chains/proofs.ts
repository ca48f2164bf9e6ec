// The shortest proof that a search has found of each literal.

import { LITERALS } from './literals';

const SIZES: usize = 16;
const SPLITS = SIZES + LITERALS * 2;
const PROVEN = SPLITS + LITERALS * 4;
export const PROOFS_BYTES = PROVEN + LITERALS * 2;

@unmanaged export class Proofs {
  count: i32;

  @inline private slot(table: usize, index: i32): usize { return changetype<usize>(this) + table + (index << 1); }

  /** The proven literals, in the order found until they are sorted. */
  @inline literal(index: i32): i32 { return load<u16>(this.slot(PROVEN, index)); }
  /** 0 without a proof. */
  @inline sizeOf(literal: i32): i32 { return load<u16>(this.slot(SIZES, literal)); }
  @inline splitOf(literal: i32): i32 { return load<i32>(this.slot(SPLITS, literal << 1)); }

  clear(): void {
    for (; this.count; this.count--) store<u16>(this.slot(SIZES, this.literal(this.count - 1)), 0);
  }

  record(literal: i32, size: i32, split: i32): void {
    const known = this.sizeOf(literal);
    if (known && known <= size) return;
    if (!known) store<u16>(this.slot(PROVEN, this.count++), literal);
    store<u16>(this.slot(SIZES, literal), size);
    store<i32>(this.slot(SPLITS, literal << 1), split);
  }

  /** Shortest first. */
  sort(): void {
    for (let next = 1; next < this.count; next++) {
      const literal = this.literal(next);
      let at = next;
      for (; at && this.sizeOf(this.literal(at - 1)) > this.sizeOf(literal); at--) {
        store<u16>(this.slot(PROVEN, at), this.literal(at - 1));
      }
      store<u16>(this.slot(PROVEN, at), literal);
    }
  }
}
