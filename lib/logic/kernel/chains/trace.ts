// What follows from one assumption: nodes in the order found.
//
//   byte   0    length, and the size of the contradiction that ends it
//         16    the set of its literals
//       then    the nodes

import { WIDE } from '../build';
import { MOST_CANDIDATES } from '../grid';
import { clearVectors } from '../vectors';
import { isIn, LITERAL_SET, literalBytes } from './literals';

/** Plain chains go on past a contradiction, so each candidate may come up twice. On a large grid a trace may be cut short. */
export const MOST_NODES = WIDE ? 4096 : MOST_CANDIDATES * 2;

export const TRACE_BYTES: usize = 16 + LITERAL_SET + MOST_NODES * 8;

@unmanaged export class Node {
  literal: u16;
  /** How many nodes it rests on, itself and those of nested chains included: the length of its chain. */
  size: u16;
  /** For a true literal, the constraint in which it is the last member. */
  constraint: u16;
  /** For a false literal that a true one denies, that one's node. Any other is its own source. */
  source: u16;
}

@unmanaged export class Trace {
  length: i32;
  /** 0 if there is no contradiction. */
  clashSize: i32;

  @inline get literals(): usize { return changetype<usize>(this) + 16; }
  @inline node(index: i32): Node { return changetype<Node>(changetype<usize>(this) + 16 + literalBytes() + (index << 3)); }
  @inline has(literal: i32): bool { return isIn(this.literals, literal); }
  @inline get isOver(): bool { return this.clashSize != 0 || (WIDE && this.length == MOST_NODES); }
  /** Where the next trace can start. */
  @inline get end(): usize { return (changetype<usize>(this.node(this.length)) + 15) & ~15; }

  @inline clear(): void {
    this.length = this.clashSize = 0;
    clearVectors(this.literals, literalBytes());
  }
}
