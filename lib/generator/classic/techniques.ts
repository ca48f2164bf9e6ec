import { plainGeometry } from '../../logic/geometry/geometry.js';
import { techniquesOf } from '../../logic/ladder/rungs.js';
import type { NamedTechnique, RuleTechnique, Technique } from '../../logic/step.js';
import { invalidOption } from '../generate-error.js';

/** Those that can be a puzzle's hardest. */
export type RatedTechnique = Exclude<Technique, NamedTechnique | RuleTechnique>;

const RATED_TECHNIQUES = techniquesOf(plainGeometry()) as RatedTechnique[];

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
