// The one trace that is being described, with the grounds and premises that a search has no need to keep.

import { Ground, Outline, Split } from '../codes';
import { outward } from '../finding';
import { holds, outerLiteral } from './literals';
import { MOST_NODES, Trace } from './trace';
import { Tracer } from './tracer';

/** Enough for each of a classic trace's nodes to rest on all the others. On a large grid, late ones may go untold. */
const WORDS = MOST_NODES * Outline.Words + 729 * 729;

export const OUTLINE = heap.alloc(WORDS * 4);

let isRecording = false;
/** In words from `OUTLINE`. */
let firstPremise = 0;
let endPremise = 0;

@inline function word(index: i32): i32 { return load<i32>(OUTLINE + (index << 2)); }
@inline function setWord(index: i32, value: i32): void { store<i32>(OUTLINE + (index << 2), value); }

export function beginOutline(): void {
  isRecording = true;
  firstPremise = endPremise = MOST_NODES * Outline.Words;
}

function notePremise(parent: i32): void {
  for (let at = firstPremise; at < endPremise; at++) if (word(at) == parent) return;
  if (endPremise < WORDS) setWord(endPremise++, parent);
}

/** Rests the node that is being made on a literal of its trace. */
@inline export function restOnPremise(tracer: Tracer, literal: i32): void {
  tracer.restOn(tracer.nodeOf(literal));
  if (isRecording) notePremise(tracer.nodeOf(literal));
}

export function outerSplit(split: i32): i32 {
  const subject = split & Split.Subject;
  return split & Split.Constraint ? split : split & Split.Candidate ? Split.Candidate | outward(subject) : outerLiteral(subject);
}

export function noteGround(node: i32, ground: Ground, subject: i32, a: i32 = 0, b: i32 = 0, c: i32 = 0): void {
  if (!isRecording) return;
  const at = node * Outline.Words;
  setWord(at + Outline.Ground, ground);
  setWord(at + Outline.Subject, subject);
  setWord(at + Outline.Details, a);
  setWord(at + Outline.Details + 1, b);
  setWord(at + Outline.Details + 2, c);
  setWord(at + Outline.Premises, firstPremise);
  setWord(at + Outline.PremiseCount, endPremise - firstPremise);
  firstPremise = endPremise;
}

export function endOutline(trace: Trace): void {
  for (let index = 0; index < trace.length; index++) {
    const node = trace.node(index);
    setWord(index * Outline.Words + Outline.Literal, outerLiteral(node.literal));
    if (holds(node.literal)) noteGround(index, Ground.Rule, node.constraint);
    else if (!index || node.source != index) noteGround(index, Ground.Rule, node.source);
  }
  isRecording = false;
}
