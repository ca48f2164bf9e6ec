import type { Board } from './board.js';
import { Budget } from './budget.js';
import { forcingChains } from './chains/forcing-chains.js';
import { simpleChains } from './chains/simple-chains.js';
import { type Decoder, type Deduction, toDeduction } from './deduction.js';
import { Family } from './kernel/codes.js';
import { Kernel, type Searches } from './kernel.js';
import { alignedExclusions } from './techniques/aligned-exclusion.js';
import { bivalueGraves } from './techniques/bivalue-grave.js';
import { directHiddenSubsets, directPointings, patterns } from './techniques/patterns.js';
import { fullHouses, hiddenSingles, nakedSingles } from './techniques/singles.js';
import { strongLinks } from './techniques/strong-links.js';
import { uniqueLoops } from './techniques/unique-loops.js';
import { wings } from './techniques/wings.js';

export interface Rung {
  /** The ratings, in tenths and ascending, that its steps can have. */
  tenths: number[];
  /** The rating of the rung's easiest step, or 0. `hardest` is that of the hardest step so far. */
  find(search: Searches, hardest: number): number;
  decoder: Decoder;
  /** It draws on the budget. */
  costly?: true;
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function forcing(tenths: number[], family: Family): Rung {
  const find: Rung['find'] = (search, hardest) => search.forcingChain(family, hardest);
  return { tenths, find, decoder: forcingChains, costly: true };
}

/** Tried in this order, and the first rung with a step wins. No rung starts below the one before it. */
const LADDER: readonly Rung[] = [
  { tenths: [10], find: (search) => search.fullHouse(), decoder: fullHouses },
  { tenths: [12, 15], find: (search) => search.hiddenSingle(), decoder: hiddenSingles },
  { tenths: [17], find: (search) => search.directPointing(), decoder: directPointings },
  { tenths: [20], find: (search) => search.directHiddenSubset(2), decoder: directHiddenSubsets },
  { tenths: [23], find: (search) => search.nakedSingle(), decoder: nakedSingles },
  { tenths: [25], find: (search) => search.directHiddenSubset(3), decoder: directHiddenSubsets },
  { tenths: [26], find: (search) => search.pointing(), decoder: patterns },
  { tenths: [28], find: (search) => search.claiming(), decoder: patterns },
  { tenths: [30], find: (search) => search.nakedSubset(2), decoder: patterns },
  { tenths: [32], find: (search) => search.fish(2), decoder: patterns },
  { tenths: [34], find: (search) => search.hiddenSubset(2), decoder: patterns },
  { tenths: [36], find: (search) => search.nakedSubset(3), decoder: patterns },
  { tenths: [38], find: (search) => search.fish(3), decoder: patterns },
  { tenths: [40], find: (search) => search.hiddenSubset(3), decoder: patterns },
  { tenths: [40, 41, 43], find: (search) => search.strongLinks(2), decoder: strongLinks },
  { tenths: [42, 44], find: (search) => search.wing(3), decoder: wings },
  { tenths: span(45, 53), find: (search) => search.uniqueLoop(), decoder: uniqueLoops },
  { tenths: [50], find: (search) => search.nakedSubset(4), decoder: patterns },
  { tenths: [52], find: (search) => search.fish(4), decoder: patterns },
  { tenths: [54], find: (search) => search.hiddenSubset(4), decoder: patterns },
  { tenths: span(54, 57), find: (search) => search.strongLinks(3), decoder: strongLinks },
  { tenths: [55, 56], find: (search) => search.wing(4), decoder: wings },
  { tenths: span(56, 60), find: (search) => search.bivalueGrave(), decoder: bivalueGraves },
  { tenths: span(58, 61), find: (search) => search.strongLinks(4), decoder: strongLinks },
  { tenths: span(62, 64), find: (search) => search.wing(5), decoder: wings },
  { tenths: [62], find: (search) => search.alignedExclusion(2), decoder: alignedExclusions },
  { tenths: [66], find: (search) => search.wing(6), decoder: wings },
  { tenths: span(66, 79), find: (search) => search.simpleChain(), decoder: simpleChains },
  { tenths: [75], find: (search) => search.wing(7), decoder: wings },
  { tenths: [75], find: (search) => search.alignedExclusion(3), decoder: alignedExclusions },
  { tenths: span(76, 83), find: (search) => search.nishio(), decoder: forcingChains },
  forcing(span(82, 90), Family.Multiple),
  forcing(span(87, 98), Family.Dynamic),
  forcing(span(91, 104), Family.DynamicPlus),
  // A search for nested chains is slow, and finds many. Those that cannot raise the rating are used up first.
  {
    tenths: span(95, 119),
    find: (search, hardest) => search.followLead(hardest),
    decoder: forcingChains,
    costly: true,
  },
  forcing(span(95, 119), Family.NestedPlain),
  forcing(span(100, 119), Family.NestedMultiple),
  forcing(span(105, 119), Family.NestedDynamic),
];

/** Where the techniques that the ladder lacks begin. */
const BEYOND_TENTHS = 110;

/** Every rating that a step can have, ascending. */
export const RATINGS: readonly number[] = [...new Set(LADDER.flatMap((rung) => rung.tenths))]
  .sort((a, b) => a - b)
  .map((tenths) => tenths / 10);

/** No step was found, and any step there is rates at least this many tenths. */
export interface Stall {
  atLeast: number;
}

/** The kernel holds the rest of the step. */
export interface Foothold {
  tenths: number;
  decoder: Decoder;
}

/** One call's way up the ladder. */
export class Climber {
  readonly kernel = new Kernel();
  /** The rating, in tenths, of the hardest step that it has found. */
  hardest = 0;

  constructor(private readonly budget = new Budget()) {
    this.kernel.exports.beginClimb();
  }

  easiestStep(board: Board, ceiling = Infinity): Deduction | Stall {
    this.kernel.load(board);
    const next = this.findFoothold(ceiling);
    return 'atLeast' in next ? next : toDeduction(board, next.decoder, this.kernel.step(next.tenths));
  }

  /** On the kernel's board. */
  findFoothold(ceiling: number): Foothold | Stall {
    for (const rung of LADDER) {
      const lowest = rung.tenths[0];
      if (lowest / 10 > ceiling) return { atLeast: lowest };
      const tenths = rung.costly ? this.findWithinBudget(rung) : rung.find(this.kernel.exports, this.hardest);
      // A search that the budget cut short may have missed an easier step than the one it found.
      if (rung.costly && this.budget.spent) return { atLeast: lowest };
      if (!tenths) continue;
      if (tenths / 10 > ceiling) return { atLeast: tenths };
      this.hardest = Math.max(this.hardest, tenths);
      return { tenths, decoder: rung.decoder };
    }
    return { atLeast: BEYOND_TENTHS };
  }

  private findWithinBudget(rung: Rung): number {
    const { budget, kernel } = this;
    kernel.exports.setAllowance(budget.left);
    const tenths = rung.find(kernel.exports, this.hardest);
    budget.spend(budget.left - kernel.exports.allowanceLeft());
    return tenths;
  }
}
