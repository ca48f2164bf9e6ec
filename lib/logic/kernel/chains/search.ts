// Proofs that an assumption contradicts itself, or that all cases of a split agree. In a nested family, a trace
// that runs out of singles and patterns starts a second search, on the board as it has left it.

import { BOARD, digitsIn, left } from '../board';
import { CELLS, DIGIT_BITS, MOST_SIZE, WIDE } from '../build';
import { compare } from '../changes';
import { beginClueTrace, findClue, listAroundClue } from '../clues/in-chains';
import { Family, Ground, Split } from '../codes';
import { bitOf, candidate, CANDIDATES, cellOf, constraintOf, member, MOST_CANDIDATES, Tie, tiesOf } from '../grid';
import { lowest, size } from '../sets';
import { listAround, listed, listedCount } from '../techniques/pattern-steps';
import { findFish, findHidden, findIntersection, findNaked, found } from '../techniques/patterns';
import { any, both, clearVectors, either, none } from '../vectors';
import { allowance, spend } from '../work';
import {
  candidateIn, holds, isFalse, isIn, isTrue, lengthTenths, LITERAL_SET, literalBytes, LITERALS, mostNodes, opposite, putIn,
} from './literals';
import { noteGround, outerSplit, restOnPremise } from './outline';
import { Proofs, PROOFS_BYTES } from './proofs';
import { findReach, isProductive } from './reach';
import { Trace, TRACE_BYTES } from './trace';
import { isDynamic, Tracer, TRACER_BYTES } from './tracer';

export const NO_LIMIT = 0xffff;

/** These jobs take about as long as so many inferences. */
const PATTERN_COST = 80;
const REACH_COST_PER_CANDIDATE = 6;
const TRACE_COST = 6;

/** The classic build has room for every candidate's trace. The wide one starts afresh when its room is full. */
const ROOM_BYTES: usize = WIDE ? 1 << 24 : TRACE_BYTES * (MOST_CANDIDATES + 1);

/** Scratch for one split or one proof at a time. */
const CASES = memory.data(MOST_SIZE * 4, 4);
const COMMON = memory.data(<i32>LITERAL_SET, 16);
const TOTAL_SIZE = memory.data(LITERALS * 2, 2);
const ELIMINATIONS = memory.data(MOST_CANDIDATES * 2, 2);

/** Whether its search is so slow that the other proofs which it finds are worth keeping. */
@inline export function leavesLeads(family: Family): bool { return family >= (WIDE ? Family.DynamicPlus : Family.NestedPlain); }

@inline function caseAt(index: i32): Trace { return load<Trace>(index << 2, CASES); }

@unmanaged export class Search {
  tracer: Tracer;
  proofs: Proofs;
  /** The trace that follows from each candidate being true, once it is made. */
  private traces: usize;
  private room: usize;
  private free: usize;
  /** A proof must have fewer nodes than this to be of interest. */
  limit: i32;
  /** In a family that leaves leads, so is any proof whose length adds no more tenths than this, or than the shortest one's. */
  affordable: i32;
  /** The literal that has the shortest proof; 0 for none. */
  best: i32;
  /** The search that this one's traces start, and `null` for that search itself. */
  private inner: Search | null;

  static create(inner: Search | null): Search {
    const search = changetype<Search>(heap.alloc(offsetof<Search>()));
    search.tracer = changetype<Tracer>(heap.alloc(TRACER_BYTES));
    search.proofs = changetype<Proofs>(heap.alloc(PROOFS_BYTES));
    search.traces = heap.alloc(CANDIDATES * 4);
    search.room = heap.alloc(ROOM_BYTES);
    search.inner = inner;
    return search;
  }

  begin(board: usize, family: Family): void {
    this.tracer.board = board;
    this.tracer.family = family;
    this.proofs.clear();
    this.forgetTraces();
    this.limit = NO_LIMIT;
    this.best = 0;
  }

  private forgetTraces(): void {
    clearVectors(this.traces, (CELLS << DIGIT_BITS) * 4);
    this.free = this.room;
  }

  /** For the traces of one split. */
  @inline private makeRoom(): void {
    if (WIDE && this.free + TRACE_BYTES * (MOST_SIZE + 2) > this.room + ROOM_BYTES) this.forgetTraces();
  }

  /** Tries every split of these digits' candidates. Only the outer search of a flat family assumes that one is false. */
  tryAll(digits: i32): void {
    const board = this.tracer.board, family = this.tracer.family, isOuter = this.inner != null;
    if (!isDynamic(family)) {
      const candidates = findReach(board);
      spend(candidates * REACH_COST_PER_CANDIDATE);
      if (!candidates) return;
    }
    // One inner search on a classic grid is short, so it is always finished.
    for (let cell = 0; cell < CELLS && (allowance > 0 || !(isOuter || WIDE)); cell++) {
      if (size(digitsIn(board, cell)) < 2) continue;
      for (let rest = digitsIn(board, cell) & digits; rest; rest &= rest - 1) {
        const packed = candidate(cell, lowest(rest));
        this.makeRoom();
        if (isDynamic(family)) this.traceOf(packed);
        if (isDynamic(family) && isOuter && family <= Family.DynamicPlus) this.tryDenying(packed);
        // At a digit's last place in a unit, all of its places have their traces.
        for (let tie = Tie.Row; tie < tiesOf(cell); tie++) {
          if (left(board, constraintOf(packed, tie)) < bitOf(packed, tie) << 1) this.tryConstraint(constraintOf(packed, tie));
        }
      }
      this.tryConstraint(cell);
    }
  }

  traceOf(packed: i32): Trace {
    const slot = this.traces + (packed << 2);
    if (!load<usize>(slot)) {
      const trace = this.follow(isTrue(packed));
      store<Trace>(slot, trace);
      this.free = trace.end;
    }
    return load<Trace>(slot);
  }

  private tryDenying(packed: i32): void {
    const ifFalse = this.follow(isFalse(packed));
    if (this.tracer.family == Family.Nishio || size(digitsIn(BOARD, cellOf(packed))) <= 2) return;
    store<Trace>(0, this.traceOf(packed), CASES);
    store<Trace>(4, ifFalse, CASES);
    this.tryCases(2, Split.Candidate | packed);
  }

  tryConstraint(constraint: i32): void {
    const family = this.tracer.family, members = left(this.tracer.board, constraint);
    if (family == Family.Nishio || size(members) < 2) return;
    if (!isDynamic(family) && ((size(members) == 2) != (family == Family.Plain) || !isProductive(constraint))) return;
    this.makeRoom();
    // Tracing may search, and so overwrite the cases.
    for (let rest = members; rest; rest &= rest - 1) this.traceOf(member(constraint, lowest(rest)));
    for (let rest = members, at = 0; rest; rest &= rest - 1, at += 4) store<Trace>(at, this.traceOf(member(constraint, lowest(rest))), CASES);
    this.tryCases(size(members), Split.Constraint | constraint);
  }

  /** One of the cases is true, so whatever follows from all of them is. */
  private tryCases(cases: i32, split: i32): void {
    let agreed = none();
    for (let at: usize = 0; at < literalBytes(); at += 16) {
      let common = both(v128.load(caseAt(0).literals + at), v128.load(caseAt(1).literals + at));
      for (let index = 2; index < cases; index++) common = both(common, v128.load(caseAt(index).literals + at));
      v128.store(COMMON + at, common);
      agreed = either(agreed, common);
    }
    for (let index = 0; any(agreed) && index < cases; index++) {
      const trace = caseAt(index);
      spend(trace.length >> 2);
      for (let at = 0; at < trace.length; at++) {
        const literal = <i32>trace.node(at).literal;
        if (!isIn(COMMON, literal)) continue;
        const total = <i32>trace.node(at).size + (index ? load<u16>(literal << 1, TOTAL_SIZE) : 0);
        store<u16>(literal << 1, total, TOTAL_SIZE);
        if (index == cases - 1) this.prove(literal, total, split);
      }
    }
  }

  private prove(literal: i32, nodes: i32, split: i32): void {
    if (nodes >= this.limit) return;
    if (!this.inner) {
      if (!holds(literal)) this.proofs.record(literal, nodes, split);
      return;
    }
    const isBest = !this.best || nodes < this.proofs.sizeOf(this.best);
    this.proofs.record(literal, nodes, split);
    if (!isBest) return;
    this.best = literal;
    this.limit = leavesLeads(this.tracer.family) ? mostNodes(max(lengthTenths(nodes), this.affordable)) + 1 : nodes;
  }

  /** The trace is valid until the next one is made, unless `traceOf` keeps it. */
  follow(start: i32): Trace {
    const tracer = this.tracer, trace = changetype<Trace>(this.free);
    tracer.begin(trace, start);
    // Every proof has another branch, of at least one node.
    if (tracer.family < Family.DynamicPlus) tracer.followSingles(this.limit - 2);
    else this.followFurther(trace);
    spend(trace.length + TRACE_COST);
    if (trace.clashSize) this.prove(opposite(start), trace.clashSize, Split.Contradiction | start);
    return trace;
  }

  private followFurther(trace: Trace): void {
    const family = this.tracer.family;
    let searched = 0;
    if (WIDE) beginClueTrace();
    while (true) {
      this.tracer.followSingles(NO_LIMIT);
      if (trace.isOver) return;
      if (this.followPattern()) continue;
      // A chain that the last full search missed rests on a node that has come up since.
      while (searched < trace.length && <i32>trace.node(searched).size >= this.limit) searched++;
      if (family == Family.DynamicPlus || searched == trace.length) return;
      if (family == Family.NestedMultiple && this.followNested(Family.Plain)) continue;
      searched = trace.length;
      if (!this.followNested(family - Family.NestedPlain + Family.Plain)) return;
    }
  }

  private followPattern(): bool {
    const tracer = this.tracer, current = tracer.current;
    spend(PATTERN_COST);
    // The board itself has no pattern, or a lower rung would have taken it.
    compare(tracer.board, current);
    const clue = WIDE ? findClue(current) : -1;
    const isFound =
      clue >= 0 || findIntersection(current, true) || findIntersection(current, false) ||
      findHidden(current, 2, false) || findNaked(current, 2) || findFish(current, 2);
    if (!isFound) return false;
    if (clue < 0) listAround(current, false);
    const count = listedCount;
    for (let at = 0; at < count; at++) store<u16>(at << 1, listed(at), ELIMINATIONS);
    if (clue >= 0) listAroundClue(clue, tracer.board, current);
    else listAround(tracer.board, true);
    for (let at = 0; at < count && !tracer.trace.isOver; at++) {
      tracer.beginNode();
      for (let premise = 0; premise < listedCount; premise++) restOnPremise(tracer, isFalse(listed(premise)));
      if (clue >= 0) noteGround(tracer.trace.length, Ground.Clue, clue);
      else noteGround(tracer.trace.length, Ground.Pattern, found.kind, found.a, found.b, found.c);
      tracer.endNode(isFalse(load<u16>(at << 1, ELIMINATIONS)), 0);
    }
    return true;
  }

  /** Adds every elimination that chains of this family prove, the shortest first. */
  private followNested(family: Family): bool {
    const tracer = this.tracer, inner = changetype<Search>(this.inner), proofs = inner.proofs, known = tracer.trace.length;
    inner.begin(tracer.current, family);
    inner.tryAll(-1);
    proofs.sort();
    for (let index = 0; index < proofs.count && !(WIDE && tracer.trace.isOver); index++) {
      const literal = proofs.literal(index), split = proofs.splitOf(literal);
      tracer.beginNode();
      inner.lendPremises(tracer, literal, split);
      noteGround(tracer.trace.length, Ground.Chain, outerSplit(split), family, known);
      tracer.endNode(literal, proofs.sizeOf(literal));
    }
    return proofs.count > 0;
  }

  /** Rests the outer trace's next node on each of its eliminations that a proof of this search needs. */
  private lendPremises(outer: Tracer, literal: i32, split: i32): void {
    const subject = split & Split.Subject;
    this.makeRoom();
    if (split < Split.Candidate) {
      const trace = this.traceOf(candidateIn(subject)), last = <i32>trace.node(trace.length - 1).literal;
      return this.walkBack(outer, trace, last, opposite(last));
    }
    this.restOnMissing(outer, subject);
    for (let rest = left(this.tracer.board, subject); rest; rest &= rest - 1) {
      this.walkBack(outer, this.traceOf(member(subject, lowest(rest))), literal, literal);
    }
  }

  private walkBack(outer: Tracer, trace: Trace, end: i32, otherEnd: i32): void {
    const needed = COMMON;
    clearVectors(needed, literalBytes());
    putIn(needed, end);
    putIn(needed, otherEnd);
    spend(trace.length >> 1);
    for (let index = trace.length - 1; index > 0; index--) {
      const node = trace.node(index);
      if (!isIn(needed, node.literal)) continue;
      if (!holds(node.literal)) {
        putIn(needed, trace.node(node.source).literal);
        continue;
      }
      this.restOnMissing(outer, node.constraint);
      for (let rest = left(this.tracer.board, node.constraint); rest; rest &= rest - 1) {
        const other = member(node.constraint, lowest(rest));
        if (other != candidateIn(node.literal)) putIn(needed, isFalse(other));
      }
    }
  }

  private restOnMissing(outer: Tracer, constraint: i32): void {
    for (let rest = left(outer.board, constraint) & ~left(this.tracer.board, constraint); rest; rest &= rest - 1) {
      restOnPremise(outer, isFalse(member(constraint, lowest(rest))));
    }
  }
}
