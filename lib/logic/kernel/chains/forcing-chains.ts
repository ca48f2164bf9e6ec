// Forcing chains as steps. Details: the family, the split and the literal that is proven.

import { BOARD, has } from '../board';
import { WIDE } from '../build';
import { changedDigits, claimNotes, compare, forgetNotes, noteIfBarren } from '../changes';
import { Family, Split } from '../codes';
import { detail } from '../finding';
import { forgetStrays, straying } from '../templates';
import { allowance, setAllowance } from '../work';
import { candidateIn, innerLiteral, keepProven, lengthTenths, mostNodes, outerLiteral } from './literals';
import { beginOutline, endOutline, outerSplit } from './outline';
import { Proofs, PROOFS_BYTES } from './proofs';
import { leavesLeads, Search } from './search';

/** More than any search takes. */
const UNLIMITED = 1e15;

const search = Search.create(Search.create(null));
const NISHIO_NOTE = claimNotes(1);

/** The other proofs that the last slow search found. They are likely to hold still after a step or two. */
const leads = changetype<Proofs>(heap.alloc(PROOFS_BYTES));
let leadFamily = Family.NestedPlain;
let nextLead = 0;

function conclude(family: Family): i32 {
  const literal = search.best;
  if (!literal) return 0;
  const hardness = 1 + lengthTenths(search.proofs.sizeOf(literal));
  keepProven(hardness, literal);
  detail(family);
  detail(outerSplit(search.proofs.splitOf(literal)));
  detail(outerLiteral(literal));
  return hardness;
}

/** On a classic grid it draws on no budget: it is cheap, and its cost depends on what was searched before. */
export function nishio(): i32 {
  compare(NISHIO_NOTE, BOARD);
  if (!WIDE) setAllowance(UNLIMITED);
  search.begin(BOARD, Family.Nishio);
  search.tryAll(straying(changedDigits));
  return noteIfBarren(NISHIO_NOTE, conclude(Family.Nishio));
}

/** The family's shortest proof. A proof's length may add `affordable` tenths and not raise the puzzle's rating. */
export function forcingChain(family: Family, affordable: i32): i32 {
  search.begin(BOARD, family);
  search.affordable = affordable;
  search.tryAll(-1);
  if (leavesLeads(family)) {
    memory.copy(changetype<usize>(leads), changetype<usize>(search.proofs), PROOFS_BYTES);
    leads.sort();
    leadFamily = family;
    nextLead = 0;
  }
  return conclude(family);
}

/** Drops the leads and the notes, so that nothing of an earlier climb bears on this one. */
export function beginClimb(): void {
  nextLead = leads.count;
  forgetNotes();
  if (WIDE) forgetStrays();
}

export function familyOfLeads(): Family { return leadFamily; }

/** The first lead that still gives a step no harder than the hardest so far. */
export function followLead(affordable: i32): i32 {
  for (; affordable >= 0 && nextLead < leads.count && allowance > 0; nextLead++) {
    const literal = leads.literal(nextLead), split = leads.splitOf(literal);
    if (!has(BOARD, candidateIn(literal)) || lengthTenths(leads.sizeOf(literal)) > affordable) continue;
    search.begin(BOARD, leadFamily);
    search.affordable = affordable;
    search.limit = mostNodes(affordable) + 1;
    if (split < Split.Candidate) search.traceOf(candidateIn(literal));
    else if (split >= Split.Constraint) search.tryConstraint(split & Split.Subject);
    if (search.best) return conclude(leadFamily);
  }
  return 0;
}

/** Traces one assumption into the outline, and gives the number of nodes. */
export function outline(family: Family, start: i32): i32 {
  search.begin(BOARD, family);
  setAllowance(UNLIMITED);
  beginOutline();
  const trace = search.follow(innerLiteral(start));
  endOutline(trace);
  return trace.length;
}
