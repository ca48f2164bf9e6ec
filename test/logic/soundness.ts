import type { CellDigit, Step } from '../../lib/logic/step.js';
import { gridFromText } from '../../lib/puzzle/grid.js';

/** The texts of the steps, of any size, that are wrong, do nothing, or are badly put. */
export function faultsOf(steps: Step[], solution: string, ruleCount: number): string[] {
  const digits = gridFromText(solution);
  const isRight = ({ cell, digit }: CellDigit) => {
    const [row, column] = cell.slice(1).split('c').map(Number);
    return digits[(row - 1) * Math.sqrt(digits.length) + column - 1] === digit;
  };
  const isFaulty = ({ placements, eliminations, rules, nudges, links }: Step) =>
    placements.length + eliminations.length === 0 ||
    !placements.every(isRight) ||
    eliminations.some(isRight) ||
    rules.some((index) => !(index >= 0 && index < ruleCount)) ||
    /r\d+c\d/.test(nudges[0] + nudges[1]) ||
    /undefined|NaN| {2}| [.,]/.test([...nudges, ...links.map(({ text }) => text)].join(' '));
  return steps.filter(isFaulty).map(({ text }) => text);
}
