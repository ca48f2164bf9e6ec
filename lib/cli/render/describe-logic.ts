import type { Rating } from '../../logic/climb.js';
import type { Step } from '../../logic/step.js';
import { USUAL_SYMBOLS } from '../../puzzle/grid.js';

const WIDTH = 100;

/** `x_wing` reads `x wing`. */
function techniqueName(technique: string): string {
  return technique.replaceAll('_', ' ');
}

export function wrap(text: string, indent = ''): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent.length - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line);
}

export function describeRating({ rating, level, effort, technique, lowerBound }: Rating): string {
  if (technique === 'none') return 'The grid is already full, so it rates 0.0.';
  if (lowerBound)
    return `Rating ${rating.toFixed(1)} or more, ${level}: the budget or the techniques ran out.`;
  return `Rating ${rating.toFixed(1)}, ${level}. Hardest technique: ${techniqueName(technique)}. Effort ${effort}.`;
}

/** A heading with what the step achieves, then its reasoning. `number` goes before the heading. */
export function describeStep(step: Step, symbols = USUAL_SYMBOLS, number = ''): string[] {
  const indent = ' '.repeat(number.length || 2);
  const rating = step.rating === null ? '' : ` (${step.rating.toFixed(1)})`;
  const effects = [
    ...step.placements.map(({ cell, digit }) => `${cell}=${symbols[digit - 1]}`),
    ...step.eliminations.map(({ cell, digit }) => `${cell}≠${symbols[digit - 1]}`),
  ];
  return [
    `${number}${techniqueName(step.technique)}${rating}: ${effects.join(', ')}`,
    ...wrap(step.text, indent),
    ...step.links.flatMap(({ from, text }) => wrap(text, indent + (from.length ? '    ' : '  '))),
  ];
}
