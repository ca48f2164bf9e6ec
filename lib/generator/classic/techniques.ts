import type { NamedTechnique, RuleTechnique, Technique } from '../../logic/step.js';
import { invalidOption } from '../generate-error.js';

/** Those that can be a puzzle's hardest. */
export type RatedTechnique = Exclude<Technique, NamedTechnique | RuleTechnique>;

/** The lowest and highest rating of each technique's steps. */
export const TECHNIQUE_RANGES: Readonly<Record<RatedTechnique, readonly [number, number]>> = {
  full_house: [1, 1],
  hidden_single: [1.2, 1.5],
  direct_pointing: [1.7, 1.7],
  direct_hidden_pair: [2, 2],
  naked_single: [2.3, 2.3],
  direct_hidden_triple: [2.5, 2.5],
  pointing: [2.6, 2.6],
  claiming: [2.8, 2.8],
  naked_pair: [3, 3],
  x_wing: [3.2, 3.2],
  hidden_pair: [3.4, 3.4],
  naked_triple: [3.6, 3.6],
  swordfish: [3.8, 3.8],
  hidden_triple: [4, 4],
  skyscraper: [4, 4],
  two_string_kite: [4.1, 4.1],
  two_strong_links: [4, 4.3],
  xy_wing: [4.2, 4.2],
  xyz_wing: [4.4, 4.4],
  unique_rectangle: [4.5, 4.8],
  unique_loop: [4.6, 5.3],
  naked_quad: [5, 5],
  jellyfish: [5.2, 5.2],
  hidden_quad: [5.4, 5.4],
  three_strong_links: [5.4, 5.7],
  wxyz_wing: [5.5, 5.6],
  bivalue_universal_grave: [5.6, 6],
  four_strong_links: [5.8, 6.1],
  vwxyz_wing: [6.2, 6.4],
  aligned_pair_exclusion: [6.2, 6.2],
  uvwxyz_wing: [6.6, 6.6],
  x_cycle: [6.6, 7.9],
  y_cycle: [6.6, 7.9],
  x_chain: [6.6, 7.9],
  bidirectional_cycle: [7, 7.9],
  forcing_chain: [7, 7.9],
  tuvwxyz_wing: [7.5, 7.5],
  aligned_triplet_exclusion: [7.5, 7.5],
  nishio: [7.6, 8.3],
  cell_forcing_chain: [8.2, 9],
  region_forcing_chain: [8.2, 9],
  dynamic_forcing_chain: [8.7, 9.8],
  dynamic_forcing_chain_plus: [9.1, 10.4],
  nested_forcing_chain: [9.5, 11.9],
  nested_multiple_forcing_chain: [10, 11.9],
  nested_dynamic_forcing_chain: [10.5, 11.9],
};

const RATED_TECHNIQUES = Object.keys(TECHNIQUE_RANGES) as RatedTechnique[];

const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** `x_wing`, `X-Wing` and `xwing` are one name. */
export function techniqueNamed(name: unknown): RatedTechnique {
  const technique = RATED_TECHNIQUES.find(
    (known) => typeof name === 'string' && letters(known) === letters(name),
  );
  if (technique) return technique;
  const sent = typeof name === 'string' ? `, not ${JSON.stringify(name.slice(0, 40))}` : '';
  throw invalidOption(
    `The technique must be one that a rating can name${sent}: ${RATED_TECHNIQUES.join(', ')}.`,
  );
}
