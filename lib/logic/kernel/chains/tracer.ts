// Follows one assumption through the singles that it leaves, breadth first.

import { BOARD_BYTES, copyBoard, digitsIn, left, setLeft } from '../board';
import { DIGIT_BITS, WIDE } from '../build';
import { Family } from '../codes';
import { bitOf, candidate, cellOf, constraintOf, digitOf, member, MOST_CANDIDATES, Tie, tiesOf } from '../grid';
import { deniedBy, endLink, firstLink, linkedCell } from '../links';
import { isSingle, lowest } from '../sets';
import { afterFirst, any, both, clearVectors, count, either, first, only } from '../vectors';
import { candidateIn, holds, isFalse, isTrue, LITERALS, opposite, putIn } from './literals';
import { MOST_NODES as MOST_IN_ANY_TRACE, Trace } from './trace';

/** No chain counts as longer, so that sums fit in 16 bits. It is far past the end of the scale. */
export const LONGEST = 4000;

/** Where eliminations add up, a trace ends at its first contradiction. */
const MOST_NODES = WIDE ? MOST_IN_ANY_TRACE : MOST_CANDIDATES + 1;
const NODE_SET: usize = ((MOST_NODES + 127) >> 7) << 4;

// A tracer's tables lie behind its fields.
const CURRENT: usize = 64;
const NESTED_NODES = CURRENT + BOARD_BYTES;
const ANCESTORS = NESTED_NODES + NODE_SET;
const NESTED_SIZES = ANCESTORS + NODE_SET * (MOST_NODES + 1);
const NODE_OF = NESTED_SIZES + MOST_NODES * 2;
export const TRACER_BYTES = NODE_OF + LITERALS * 2;

@inline export function isDynamic(family: Family): bool { return family != Family.Plain && family != Family.Multiple; }

/** The last vector that a set of nodes up to this one needs. */
@inline function lastVector(node: i32): usize { return (node >> 7) << 4; }

@unmanaged export class Tracer {
  /** The board on which the assumption is made. */
  board: usize;
  family: Family;
  trace: Trace;
  /** The first node whose consequences may not have been drawn. */
  pending: i32;
  hasNested: bool;

  @inline private table(offset: usize): usize { return changetype<usize>(this) + offset; }
  /** The board less the eliminations that have been followed up. */
  @inline get current(): usize { return this.table(CURRENT); }
  /** Kept only for nodes that are their own source. */
  @inline private ancestors(node: i32): usize { return this.table(ANCESTORS) + NODE_SET * node; }
  @inline nodeOf(literal: i32): i32 { return load<u16>(this.table(NODE_OF) + (literal << 1)); }

  begin(trace: Trace, start: i32): void {
    this.trace = trace;
    this.pending = 0;
    this.hasNested = false;
    trace.clear();
    if (isDynamic(this.family)) copyBoard(this.current, this.board);
    this.beginNode();
    this.endNode(start, 0);
    if (holds(start)) this.followTrue(0);
  }

  @inline private add(trace: Trace, literal: i32, size: i32, source: i32): void {
    const index = trace.length++, node = trace.node(index);
    node.literal = <u16>literal;
    node.size = <u16>size;
    node.source = <u16>source;
    putIn(trace.literals, literal);
    store<u16>(this.table(NODE_OF) + (literal << 1), index);
    if (trace.has(opposite(literal)) && isDynamic(this.family)) this.clash(index, this.nodeOf(opposite(literal)));
  }

  /** Both chains count in full, but a nested chain that they share counts once. */
  private clash(one: i32, other: i32): void {
    const trace = this.trace, a = trace.node(one), b = trace.node(other);
    const shared = this.nestedSize(this.ancestors(a.source), this.ancestors(b.source), min(a.source, b.source));
    trace.clashSize = max(<i32>a.size + <i32>b.size - shared, max<i32>(a.size, b.size));
  }

  /** The nodes of the nested chains behind the nodes that are in both sets. */
  private nestedSize(one: usize, other: usize, last: i32): i32 {
    let total = 0;
    for (let at: usize = 0; this.hasNested && at <= lastVector(last); at += 16) {
      const nested = both(both(v128.load(one + at), v128.load(other + at)), v128.load(this.table(NESTED_NODES) + at));
      for (let rest = nested; any(rest); rest = afterFirst(rest)) {
        total += load<u16>(this.table(NESTED_SIZES) + (((at << 3) + first(rest)) << 1));
      }
    }
    return total;
  }

  // A node with any number of parents is made by `beginNode`, `restOn` for each parent, and `endNode`.

  @inline beginNode(): void {
    const node = this.trace.length, set = this.ancestors(node);
    clearVectors(set, lastVector(node));
    v128.store(set + lastVector(node), only(node & 127));
  }

  @inline restOn(parent: i32): void {
    const trace = this.trace, source = <i32>trace.node(parent).source;
    const set = this.ancestors(trace.length), inherited = this.ancestors(source);
    for (let at: usize = 0; at <= lastVector(source); at += 16) v128.store(set + at, either(v128.load(set + at), v128.load(inherited + at)));
    v128.store(set + lastVector(parent), either(v128.load(set + lastVector(parent)), only(parent & 127)));
  }

  /** `nestedNodes` is the length of the chain that proves it from its parents, if one does. */
  endNode(literal: i32, nestedNodes: i32): void {
    const trace = this.trace, node = trace.length, set = this.ancestors(node);
    if (nestedNodes) this.markNested(node, nestedNodes);
    let size = this.hasNested ? this.nestedSize(set, set, node) : 0;
    for (let at: usize = 0; at <= lastVector(node); at += 16) size += count(v128.load(set + at));
    this.add(trace, literal, min(size, LONGEST), node);
  }

  private markNested(node: i32, nestedNodes: i32): void {
    if (!this.hasNested) clearVectors(this.table(NESTED_NODES), NODE_SET);
    this.hasNested = true;
    const nested = this.table(NESTED_NODES) + lastVector(node);
    v128.store(nested, either(v128.load(nested), only(node & 127)));
    store<u16>(this.table(NESTED_SIZES) + (node << 1), nestedNodes);
  }

  @inline private denyRivals(trace: Trace, board: usize, node: i32, packed: i32, tie: Tie): void {
    const constraint = constraintOf(packed, tie), size = <i32>trace.node(node).size + 1;
    for (let rest = left(board, constraint) & ~bitOf(packed, tie); rest; rest &= rest - 1) {
      const denial = isFalse(member(constraint, lowest(rest)));
      if (!trace.has(denial) && !trace.isOver) this.add(trace, denial, size, node);
    }
  }

  private followTrue(node: i32): void {
    const trace = this.trace, packed = candidateIn(trace.node(node).literal);
    const board = isDynamic(this.family) ? this.current : this.board;
    if (this.family != Family.Nishio) this.denyRivals(trace, board, node, packed, Tie.Cell);
    this.denyRivals(trace, board, node, packed, Tie.Box);
    this.denyRivals(trace, board, node, packed, Tie.Row);
    this.denyRivals(trace, board, node, packed, Tie.Column);
    for (let tie = Tie.Further; tie < tiesOf(cellOf(packed)); tie++) this.denyRivals(trace, board, node, packed, tie);
    if (WIDE) this.denyLinked(trace, board, node, packed);
  }

  private denyLinked(trace: Trace, board: usize, node: i32, packed: i32): void {
    const cell = cellOf(packed), digit = digitOf(packed), size = <i32>trace.node(node).size + 1;
    const digits = this.family == Family.Nishio ? 1 << digit : -1;
    for (let link = firstLink(cell); link < endLink(cell); link++) {
      const other = linkedCell(link);
      for (let rest = digitsIn(board, other) & deniedBy(link, digit) & digits; rest; rest &= rest - 1) {
        const denial = isFalse(candidate(other, lowest(rest)));
        if (!trace.has(denial) && !trace.isOver) this.add(trace, denial, size, node);
      }
    }
  }

  private affirm(literal: i32, constraint: i32, others: i32, parent: i32): void {
    const trace = this.trace;
    trace.node(trace.length).constraint = <u16>constraint;
    if (!isDynamic(this.family)) return this.add(trace, literal, trace.node(parent).size + 1, trace.length);
    this.beginNode();
    for (let rest = left(this.board, constraint) & ~others; rest; rest &= rest - 1) {
      this.restOn(this.nodeOf(isFalse(member(constraint, lowest(rest)))));
    }
    this.endNode(literal, 0);
  }

  @inline private leave(trace: Trace, board: usize, node: i32, packed: i32, tie: Tie): void {
    const constraint = constraintOf(packed, tie), others = left(board, constraint) & ~bitOf(packed, tie);
    setLeft(this.current, constraint, others);
    const last = isTrue(member(constraint, lowest(others) & ((1 << DIGIT_BITS) - 1)));
    if (<i32>isSingle(others) & <i32>!trace.has(last) && !trace.isOver) this.affirm(last, constraint, others, node);
  }

  /** Stops early once all that is left to find would rest on `limit` nodes or more. */
  followSingles(limit: i32): void {
    const trace = this.trace, board = isDynamic(this.family) ? this.current : this.board;
    let node = this.pending;
    for (let short = node; node < trace.length && !trace.isOver; node++) {
      short = max(short, node);
      while (short < trace.length && <i32>trace.node(short).size >= limit) short++;
      if (short == trace.length) break;
      const literal = <i32>trace.node(node).literal, packed = candidateIn(literal), known = trace.length;
      if (holds(literal)) continue;
      if (this.family != Family.Nishio) this.leave(trace, board, node, packed, Tie.Cell);
      this.leave(trace, board, node, packed, Tie.Box);
      this.leave(trace, board, node, packed, Tie.Row);
      this.leave(trace, board, node, packed, Tie.Column);
      for (let tie = Tie.Further; tie < tiesOf(cellOf(packed)); tie++) this.leave(trace, board, node, packed, tie);
      // A true candidate is followed up at once; false ones wait their turn.
      for (let affirmed = known, end = trace.length; affirmed < end; affirmed++) this.followTrue(affirmed);
    }
    this.pending = node;
  }
}
