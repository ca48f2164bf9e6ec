import type { Board } from '../board.js';
import { clueName } from '../clues/reasoning.js';
import type { Description } from '../deduction.js';
import { type Family, Ground, Split } from '../kernel/codes.js';
import { Kernel, type TraceNode } from '../kernel.js';
import type { Candidate } from '../masks.js';
import { describePattern } from '../techniques/patterns.js';
import { describeCases, describeContradiction } from '../wording/chains.js';
import type { Inference } from '../wording/links.js';
import { cellIn, digitIn, holds, isFalse, isTrue, type Literal, opposite, statementOf } from './literal.js';

/** All that a search keeps of a forcing chain. Its links are traced again only if it is shown. */
interface Proof {
  family: Family;
  split: number;
  conclusion: Literal;
}

function membersOf(board: Board, constraint: number): Candidate[] {
  const subject = board.geometry.subjectOf(constraint);
  return subject
    ? board.candidatesIn(board.cellsFor(...subject), 1 << subject[1])
    : board.candidatesIn([constraint], -1);
}

function parentsOf(board: Board, trace: TraceNode[], node: TraceNode): Literal[] {
  const { literal, ground, subject, premises } = node;
  if (node === trace[0]) return [];
  if (ground !== Ground.Rule) return premises.map((premise) => trace[premise].literal);
  if (!holds(literal)) return [trace[subject].literal];
  return membersOf(board, subject)
    .map(isFalse)
    .filter((other) => other !== opposite(literal));
}

/** A nested chain is told within one link's text, so a step has only as many links as its outer chain. */
function groundsOf(board: Board, trace: TraceNode[], node: TraceNode): Pick<Inference, 'because' | 'rules'> {
  const { ground, subject, details, literal } = node;
  if (ground === Ground.Rule) return {};
  if (ground === Ground.Clue) {
    const clue = board.geometry.clues[subject];
    return { because: `it leaves no way to fill ${clueName(board, clue)}`, rules: clue.source.rules };
  }
  if (ground === Ground.Pattern) {
    const { reason } = describePattern(board, [subject, ...details]);
    return { because: reason[0].toLowerCase() + reason.slice(1, reason.indexOf('.')) };
  }
  const [family, known] = details;
  const narrowed = board.copy();
  for (const earlier of trace.slice(0, known).map((each) => each.literal))
    if (!holds(earlier)) narrowed.eliminate(cellIn(earlier), digitIn(earlier));
  const { reason, linkingRules } = describeProof(narrowed, { family, split: subject, conclusion: literal });
  return { because: `an inner chain shows it. ${reason.slice(0, -1)}`, rules: linkingRules };
}

/** The inferences that these literals rest on, in the order drawn. */
function branchTo(board: Board, trace: TraceNode[], ends: Literal[]): Inference[] {
  const needed = new Set(ends);
  const branch: Inference[] = [];
  for (const node of trace.toReversed()) {
    if (!needed.has(node.literal)) continue;
    const parents = parentsOf(board, trace, node);
    for (const parent of parents) needed.add(parent);
    branch.push({
      from: parents.map(statementOf),
      to: statementOf(node.literal),
      ...groundsOf(board, trace, node),
    });
  }
  return branch.reverse();
}

export function describeProof(board: Board, { family, split, conclusion }: Proof): Description {
  const subject = split & Split.Subject;
  const follow = (start: Literal): TraceNode[] =>
    new Kernel(board.geometry).load(board).follow(family, start);
  const branchFrom = (start: Literal): Inference[] => branchTo(board, follow(start), [conclusion]);
  if (split & Split.Constraint) {
    return describeCases(
      board,
      membersOf(board, subject).map(isTrue).map(branchFrom),
      board.geometry.subjectOf(subject)?.[0],
    );
  }
  if (split & Split.Candidate)
    return describeCases(board, [isTrue(subject), isFalse(subject)].map(branchFrom));
  const trace = follow(subject);
  const clash = trace[trace.length - 1].literal;
  return describeContradiction(board, branchTo(board, trace, [clash, opposite(clash)]));
}
