import type { Puzzle } from '../puzzle/puzzle.js';
import { housesOf } from './houses.js';
import { rowOf } from './table.js';

/**
 * The same text for two puzzles whose boxes and rules are the same, however those were written. Unlike the
 * canonical form, it sees through no shuffling, which most rules would not survive.
 */
export function normalRules(puzzle: Puzzle): string {
  // A region is named by its first cell, whether it is a box or a jigsaw's.
  const { boxOf, boxes } = housesOf(puzzle);
  const parts = new Set(puzzle.rules.flatMap((rule) => rowOf(rule.type).essence(rule, puzzle.shape)));
  return [boxOf.map((box) => boxes[box][0]), ...[...parts].sort()].join(';');
}
