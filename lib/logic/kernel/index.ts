// What the logic's kernel exports. It is AssemblyScript; docs/techniques.md says how it fits in.
//
// Each search looks at the loaded board, and gives the hardness of its easiest step, or 0 for none.

import { CANDIDATE_SETS, DIGITS } from './board';
import { OUTLINE } from './chains/outline';
import { FINDING } from './finding';

export { blanks, loadCandidates, loadGivens } from './board';
export { beginClimb, familyOfLeads, followLead, forcingChain, nishio, outline } from './chains/forcing-chains';
export { simpleChain } from './chains/simple-chains';
export { applyFinding } from './finding';
export { alignedExclusion } from './techniques/aligned-exclusion';
export { bivalueGrave } from './techniques/bivalue-grave';
export { claiming, directHiddenSubset, directPointing, fish, hiddenSubset, nakedSubset, pointing } from './techniques/pattern-steps';
export { fullHouse, hiddenSingle, nakedSingle, placeHiddenSingles } from './techniques/singles';
export { strongLinks } from './techniques/strong-links';
export { rectangleEscape, uniqueLoop } from './techniques/unique-loops';
export { wing } from './techniques/wings';
export { allowanceLeft, setAllowance } from './work';

export function digitsAddress(): usize { return DIGITS; }
export function candidatesAddress(): usize { return CANDIDATE_SETS; }
export function findingAddress(): usize { return FINDING; }
export function outlineAddress(): usize { return OUTLINE; }
