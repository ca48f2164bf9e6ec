import type { Decoder, Description } from '../deduction.js';
import type { Technique } from '../step.js';
import { readWay, wayText } from './escapes.js';

export const uniqueLoops: Decoder = {
  technique({ details }, geometry): Technique {
    const [, [, ...loop]] = readWay(geometry, details);
    return loop.length === 4 ? 'unique_rectangle' : 'unique_loop';
  },

  describe({ candidates, geometry, words }, { details }): Description {
    const { cellList, confined, digitList } = words;
    const [way, [pair, ...loop]] = readWay(geometry, details);
    const exits = loop.filter((cell) => candidates[cell] !== pair);
    const extras = exits.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
    const wayOut =
      wayText(words, way, exits, extras) ??
      `${confined(way.units, way.digits, cellList(exits))}, so the digit ${digitList(pair & ~way.digits)} in either of them would complete that pattern.`;
    return {
      cells: [...loop, ...way.cells],
      units: loop.map((cell) => geometry.boxAround(cell)),
      moreUnits: way.units,
      digits: pair,
      reason: `If ${cellList(loop)} held only ${digitList(pair)}, the two digits could be swapped and the puzzle would have two solutions. ${wayOut}`,
    };
  },
};
