// Chains and cycles in which each link follows from the one before it alone. A chain refutes its assumption,
// and a cycle returns to it.

import { BOARD, digitsIn, left } from '../board';
import {
  Cells, CELLS, CELLS_BYTES, common, countCells, DIGIT_BITS, except, loadCells, MOST_SIZE, noCells, release, scratch, spendWide, WIDE, withCell,
} from '../build';
import { Simple } from '../codes';
import { beginDraft, beginSearch, detail, drafted, foundHardness, keep, removeFromCells } from '../finding';
import { addTo, bitOf, candidate, cellOf, constraintOf, digitOf, member, MOST_CANDIDATES, peers, Tie, tiesOf } from '../grid';
import { deniedBy, endLink, excludes, firstLink, linkedCell } from '../links';
import { isSingle, lowest } from '../sets';
import { straying } from '../templates';
import { clearVectors } from '../vectors';
import { candidateIn, holds, isFalse, isTrue, keepProven, lengthTenths, LITERALS, opposite, outerLiteral } from './literals';
import { denies, findReach, isRefuted } from './reach';

/** A classic candidate has at most 4 strong links, and 32 weak ones counting those that repeat. */
const MOST_TARGETS = WIDE ? 1 << 21 : MOST_CANDIDATES * 36;
/** A finding has room for no longer path. */
const LONGEST_PATH = 1458;

/** The literals that a literal implies by itself lie in `TARGETS`, from `FIRST` to `END`. */
const FIRST = memory.data(LITERALS * 4, 4);
const END = memory.data(LITERALS * 4, 4);
const TARGETS = memory.data((MOST_TARGETS + (WIDE ? 2 * MOST_CANDIDATES : 0)) * 2, 2);
const STARTS = memory.data(MOST_CANDIDATES * 2, 2);
const QUEUE = memory.data(LITERALS * 2, 2);
const PARENT = memory.data(LITERALS * 2, 2);
const REACHED = memory.data(LITERALS);
const PATH = memory.data(LITERALS * 2, 2);
/** For each digit, the cells from which some chain removes it. A cycle removes nothing else. */
const REFUTED = memory.data((MOST_SIZE + 1) * CELLS_BYTES, 16);

const enum Mark { Unseen, Seen, /** Leads straight back to the start: reaching it a second way closes a cycle. */ Closes }

let startCount = 0;
let linkCount = 0;
let bestCost = 0;

@inline function at(table: usize, index: i32): i32 { return load<u16>(table + (index << 1)); }
@inline function set(table: usize, index: i32, value: i32): void { store<u16>(table + (index << 1), value); }
@inline function bound(table: usize, literal: i32): i32 { return load<i32>(table + (literal << 2)); }
@inline function setBound(table: usize, literal: i32, index: i32): void { store<i32>(table + (literal << 2), index); }
@inline function leadsOn(literal: i32): bool { return bound(END, literal) > bound(FIRST, literal); }
@inline function refutedIn(digit: i32): Cells { return loadCells(REFUTED + digit * CELLS_BYTES); }

function baseOf(kind: Simple): i32 { return kind >= Simple.Cycle ? 6 : kind == Simple.XChain ? 2 : 1; }

/** Orders chains by rating, then by length. */
function cost(kind: Simple, nodes: i32): i32 { return (baseOf(kind) + lengthTenths(nodes)) * LITERALS + nodes; }

function addStrongLinks(packed: i32, firstTie: i32, lastTie: i32): void {
  setBound(FIRST, isFalse(packed), linkCount);
  for (let tie = firstTie; tie <= lastTie; tie++) {
    const constraint = constraintOf(packed, tie), others = left(BOARD, constraint) & ~bitOf(packed, tie);
    set(TARGETS, linkCount, isTrue(member(constraint, lowest(others) & ((1 << DIGIT_BITS) - 1))));
    linkCount += <i32>isSingle(others);
  }
  setBound(END, isFalse(packed), linkCount);
}

/** Literals that imply nothing in turn are left out. */
function addWeakLinks(packed: i32, firstTie: i32): void {
  let count = linkCount;
  setBound(FIRST, isTrue(packed), count);
  const cell = cellOf(packed), hasRoom = !WIDE || count < MOST_TARGETS;
  for (let tie = firstTie; hasRoom && tie < tiesOf(cell); tie++) {
    const constraint = constraintOf(packed, tie);
    for (let rest = left(BOARD, constraint) & ~bitOf(packed, tie); rest; rest &= rest - 1) {
      const denial = isFalse(member(constraint, lowest(rest)));
      set(TARGETS, count, denial);
      count += <i32>leadsOn(denial);
    }
  }
  // A chain on one digit keeps to it.
  const digits = firstTie == Tie.Cell ? -1 : 1 << digitOf(packed);
  for (let link = firstLink(cell); link < endLink(cell) && count < MOST_TARGETS; link++) {
    const other = linkedCell(link);
    for (let rest = digitsIn(BOARD, other) & deniedBy(link, digitOf(packed)) & digits; rest; rest &= rest - 1) {
      const denial = isFalse(candidate(other, lowest(rest)));
      set(TARGETS, count, denial);
      count += <i32>leadsOn(denial);
    }
  }
  setBound(END, isTrue(packed), linkCount = count);
}

/** An X-cycle's strong links lie in units, and a Y-cycle's in cells. */
function buildGraph(cycle: Simple, digits: i32): void {
  const firstTie = cycle == Simple.XCycle ? Tie.Row : Tie.Cell;
  linkCount = startCount = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    for (let rest = digitsIn(BOARD, cell) & digits; rest; rest &= rest - 1) {
      const packed = candidate(cell, lowest(rest));
      addStrongLinks(packed, firstTie, cycle == Simple.YCycle ? Tie.Cell : tiesOf(cell) - 1);
      // No other candidate can start a chain or a cycle, or be reached.
      set(STARTS, startCount, packed);
      startCount += <i32>(leadsOn(isFalse(packed)) || (cycle != Simple.YCycle && isRefuted(packed)));
    }
  }
  for (let index = 0; index < startCount; index++) addWeakLinks(at(STARTS, index), firstTie);
}

/** The path is the search's own as far as `last`, and then `end`. */
function tracePath(last: i32, end: i32, nodes: i32): void {
  set(PATH, nodes - 1, end);
  for (let index = nodes - 2, literal = last; index >= 0; index--, literal = at(PARENT, literal)) set(PATH, index, literal);
}

function keepPath(kind: Simple, nodes: i32): void {
  bestCost = cost(kind, nodes);
  detail(kind);
  for (let index = 0; index < nodes; index++) detail(outerLiteral(at(PATH, index)));
}

/** A cycle's literals are all right or all wrong, so a digit is in a cell that one affirms or one that another denies. */
function tryCycle(kind: Simple, nodes: i32): void {
  if (at(PATH, 1) == at(PATH, nodes - 1)) return;
  release(0);
  let cells = noCells();
  for (let index = 0; index < nodes; index++) cells = withCell(cells, cellOf(candidateIn(at(PATH, index))));
  beginDraft();
  for (let even = 0; even < nodes; even += 2) {
    const affirmed = candidateIn(at(PATH, even)), digit = digitOf(affirmed);
    const targets = except(common(peers(cellOf(affirmed)), refutedIn(digit)), cells), top = scratch();
    for (let odd = countCells(targets) ? 1 : nodes; odd < nodes; odd += 2) {
      release(top);
      const denied = candidateIn(at(PATH, odd));
      if (digitOf(denied) == digit) removeFromCells(common(targets, peers(cellOf(denied))), 1 << digit);
    }
  }
  if (!drafted) return;
  keep(baseOf(kind) + lengthTenths(nodes));
  keepPath(kind, nodes);
}

/** Breadth first, a level at a time, so that each literal is reached by a shortest chain. */
function searchFrom(packed: i32, cycle: Simple): void {
  const start = isTrue(packed), denial = opposite(start), chain = cycle + 1;
  const seeksChain = cycle != Simple.YCycle && isRefuted(packed);
  set(QUEUE, 0, start);
  store<u8>(start, Mark.Seen, REACHED);
  let length = 1;
  for (let head = 0, nodes = 1; head < length && nodes < LONGEST_PATH && cost(cycle, nodes + 1) < bestCost; nodes++) {
    for (let link = bound(FIRST, denial); nodes == 2 && link < bound(END, denial); link++) {
      store<u8>(opposite(at(TARGETS, link)), Mark.Closes, REACHED);
    }
    for (const levelEnd = length; head < levelEnd; head++) {
      const literal = at(QUEUE, head);
      if (seeksChain && holds(literal) && excludes(candidateIn(literal), packed) && cost(chain, nodes + 1) < bestCost) {
        tracePath(literal, denial, nodes + 1);
        keepProven(baseOf(chain) + lengthTenths(nodes + 1), denial);
        keepPath(chain, nodes + 1);
      }
      for (let link = bound(FIRST, literal), end = bound(END, literal); link < end; link++) {
        const next = at(TARGETS, link), mark = load<u8>(next, REACHED);
        if (mark == Mark.Unseen) {
          store<u8>(next, Mark.Seen, REACHED);
          set(PARENT, next, literal);
          set(QUEUE, length++, next);
        } else if (mark == Mark.Closes && cost(cycle, nodes + 1) < bestCost) {
          tracePath(literal, next, nodes + 1);
          tryCycle(cycle, nodes + 1);
        }
      }
    }
  }
  spendWide(length);
  for (let index = 0; index < length; index++) store<u8>(at(QUEUE, index), Mark.Unseen, REACHED);
}

/** Whether some other partner of the one denies some other partner of the other, so that one of the two is true. */
function areLinkedByChain(one: i32, other: i32): bool {
  for (let near = bound(FIRST, isFalse(one)); near < bound(END, isFalse(one)); near++) {
    const partner = candidateIn(at(TARGETS, near));
    for (let far = bound(FIRST, isFalse(other)); partner != other && far < bound(END, isFalse(other)); far++) {
      const farPartner = candidateIn(at(TARGETS, far));
      if (farPartner != one && denies(partner, farPartner)) return true;
    }
  }
  return false;
}

/** The rest of a cycle is such a chain between the ends of its first link. */
function mayStartCycle(packed: i32): bool {
  for (let link = bound(FIRST, isTrue(packed)); link < bound(END, isTrue(packed)); link++) {
    if (areLinkedByChain(packed, candidateIn(at(TARGETS, link)))) return true;
  }
  return false;
}

function searchAll(cycle: Simple, digits: i32): void {
  if (cost(cycle, 4) >= bestCost) return;
  buildGraph(cycle, digits);
  for (let index = 0; index < startCount; index++) {
    const packed = at(STARTS, index);
    if ((cycle != Simple.YCycle && isRefuted(packed)) || mayStartCycle(packed)) searchFrom(packed, cycle);
  }
}

/** Details: the kind, and the path's literals. */
export function simpleChain(): i32 {
  if (!findReach(BOARD)) return 0;
  clearVectors(REFUTED, (MOST_SIZE + 1) * CELLS_BYTES);
  let digits = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    for (let rest = digitsIn(BOARD, cell); rest; rest &= rest - 1) {
      const digit = lowest(rest);
      if (!isRefuted(candidate(cell, digit))) continue;
      addTo(REFUTED + digit * CELLS_BYTES, cell);
      digits |= 1 << digit;
    }
  }
  if (!digits) return 0;
  beginSearch();
  bestCost = i32.MAX_VALUE;
  searchAll(Simple.XCycle, straying(digits));
  searchAll(Simple.YCycle, -1);
  searchAll(Simple.Cycle, -1);
  return foundHardness;
}
