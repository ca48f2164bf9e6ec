import type { Decoder } from '../deduction.js';
import { Family, Split } from '../kernel/codes.js';
import type { Technique } from '../step.js';
import { describeProof } from './proof.js';

/** Any other family is named for what its cases split. */
const NAMES: Partial<Record<Family, Technique>> = {
  [Family.Nishio]: 'nishio',
  [Family.Dynamic]: 'dynamic_forcing_chain',
  [Family.DynamicPlus]: 'dynamic_forcing_chain_plus',
  [Family.NestedPlain]: 'nested_forcing_chain',
  [Family.NestedMultiple]: 'nested_multiple_forcing_chain',
  [Family.NestedDynamic]: 'nested_dynamic_forcing_chain',
};

export const forcingChains: Decoder = {
  technique: ({ details: [family, split] }, geometry) =>
    NAMES[family as Family] ??
    (geometry.subjectOf(split & Split.Subject) ? 'region_forcing_chain' : 'cell_forcing_chain'),
  describe: (board, { details: [family, split, conclusion] }) =>
    describeProof(board, { family, split, conclusion }),
};
