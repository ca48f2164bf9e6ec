const SOLUTION = /solut|soluc|l(?:ö|oe)sung|(?<!un)solved|\bsol\b/i;
const ANSWER = /answer|completion|response|target|output|predict|assistant|(?<![a-z])(?:pred|guess)$/i;

/** 2 for a name that means the true solution, 1 for one that means anyone's answer, 0 for others. */
export function solutionNameRank(name: string): number {
  if (SOLUTION.test(name)) return 2;
  return ANSWER.test(name) ? 1 : 0;
}

export function namesSolution(name: string): boolean {
  return solutionNameRank(name) > 0;
}

/** Whether the name is that of the answer itself, unlike `solution_count` or `response_time`. */
export function namesOnlyAnswer(name: string): boolean {
  return /(?:^|(?<!\b(?:has|is|num|n))[ ._-])(?:solutions?|answers?|completion|response|prediction|pred|guess|output|assistant)$/i.test(
    name,
  );
}

/** 2 for a name that means the givens, 1 for one that means any grid, 0 for others. */
export function puzzleNameRank(name: string): number {
  if (namesSolution(name)) return 0;
  if (
    /puzzle|quiz|question|problem|given|clue|mission|input|initial|original|start|unsolved|prompt|^user$/i.test(
      name,
    )
  )
    return 2;
  return /board|grid|sudoku|value|data|cells/i.test(name) ? 1 : 0;
}

/** Whether the name is that of the puzzle itself, unlike `puzzle_id` or `clues`. */
export function namesOnlyPuzzle(name: string): boolean {
  return /(?:^|\.)(?:puzzles?|quiz(?:zes)?|questions?|problem|prompt|input|givens)(?:[ _-]?(?:str|string|text|grid|board))?$/i.test(
    name,
  );
}

/** Whether the name is that of a label, whose 16 digits are no 4×4 grid. */
export function namesLabel(name: string): boolean {
  return /(?:^|[ ._-])(?:id|key|seed|hash|index|code)$/i.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** What a field may say of its puzzle beside the givens. What it holds is never a puzzle, though a map looks like one. */
export type Term = 'rules' | 'box' | 'height' | 'width' | 'symbols';

const TERMS: [names: RegExp, term: Term][] = [
  [/^(?:rules|constraints)$/, 'rules'],
  [/^(?:box|(?:box|block)(?:size|shape))$/, 'box'],
  [/^(?:box|block)(?:height|h|rows)$/, 'height'],
  [/^(?:box|block)(?:width|w|cols|columns)$/, 'width'],
  [/^(?:symbols|charset|alphabet)$/, 'symbols'],
];

/** What a field of this name says of its puzzle, if it is one that is read. */
export function termOf(name: string): Term | undefined {
  if (!/rules|const|box|block|symb|char|alpha/i.test(name)) return undefined;
  const letters = name
    .slice(name.lastIndexOf('.') + 1)
    .replace(/[ _-]/g, '')
    .toLowerCase();
  return TERMS.find(([names]) => names.test(letters))?.[1];
}
