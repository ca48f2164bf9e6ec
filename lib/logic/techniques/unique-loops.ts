import type { Board } from '../board.js';
import type { Decoder, Description } from '../deduction.js';
import type { Technique } from '../step.js';
import { readWay, type Way, wayText } from './escapes.js';

/** How a loop of cells, some of which may be filled, avoids holding only the `pair`. */
export function loopWayText({ candidates, words }: Board, way: Way, loop: number[], pair: number): string {
  const { cellList, confined, digitList } = words;
  const exits = loop.filter((cell) => candidates[cell] & ~pair);
  const extras = exits.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
  return (
    wayText(words, way, exits, extras) ??
    `${confined(way.units, way.digits, cellList(exits))}, so the digit ${digitList(pair & ~way.digits)} in either of them would complete that pattern.`
  );
}

export const uniqueLoops: Decoder = {
  technique({ details }, geometry): Technique {
    const [, [, ...loop]] = readWay(geometry, details);
    return loop.length === 4 ? 'unique_rectangle' : 'unique_loop';
  },

  describe(board, { details }): Description {
    const { geometry } = board;
    const { cellList, digitList } = board.words;
    const [way, [pair, ...loop]] = readWay(geometry, details);
    return {
      cells: [...loop, ...way.cells],
      units: loop.map((cell) => geometry.boxAround(cell)),
      moreUnits: way.units,
      digits: pair,
      reason: `If ${cellList(loop)} held only ${digitList(pair)}, the two digits could be swapped and the puzzle would have two solutions. ${loopWayText(board, way, loop, pair)}`,
    };
  },
};
