import type { Decoder } from '../deduction.js';
import type { Geometry } from '../geometry/geometry.js';
import { Simple } from '../kernel/codes.js';
import { type Candidate, cellOf, digitOf } from '../masks.js';
import { describeLoop, describeRefutation } from '../wording/chains.js';
import type { Whereabouts } from '../wording/words.js';
import { cellIn, digitIn, holds, type Literal, statementOf } from './literal.js';

const NAMES = {
  [Simple.XCycle]: 'x_cycle',
  [Simple.XChain]: 'x_chain',
  [Simple.YCycle]: 'y_cycle',
  [Simple.Cycle]: 'bidirectional_cycle',
  [Simple.Chain]: 'forcing_chain',
} as const;

/** A cycle's literals are all right or all wrong, so a digit is in a cell that one affirms or one that another denies. */
function certainties(geometry: Geometry, path: Literal[], eliminations: Candidate[]): Whereabouts[] {
  const certain: Whereabouts[] = [];
  let unexplained = eliminations;
  for (const affirmed of path.filter(holds)) {
    const digit = digitIn(affirmed);
    for (const denied of path.filter((literal) => !holds(literal) && digitIn(literal) === digit)) {
      const cells = [cellIn(affirmed), cellIn(denied)];
      const rest = unexplained.filter(
        (gone) => digitOf(gone) !== digit || !cells.every((cell) => geometry.sees(cell, cellOf(gone))),
      );
      if (rest.length < unexplained.length) certain.push({ digit, cells });
      unexplained = rest;
    }
  }
  return certain;
}

/** A chain refutes its assumption; a cycle returns to it. */
export const simpleChains: Decoder = {
  technique: ({ details: [kind] }) => NAMES[kind as Simple],
  describe: (board, { eliminations, details: [kind, ...path] }) =>
    kind === Simple.XChain || kind === Simple.Chain
      ? describeRefutation(board, path.map(statementOf))
      : describeLoop(board, path.map(statementOf), certainties(board.geometry, path, eliminations)),
};
