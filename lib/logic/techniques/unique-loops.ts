import type { Decoder, Description } from '../deduction.js';
import type { Technique } from '../step.js';
import { boxAround, cellList, confined, digitList } from '../wording/phrases.js';
import { readWay, wayText } from './escapes.js';

export const uniqueLoops: Decoder = {
  technique({ details }): Technique {
    const [, [, ...loop]] = readWay(details);
    return loop.length === 4 ? 'unique_rectangle' : 'unique_loop';
  },

  describe({ candidates }, { details }): Description {
    const [way, [pair, ...loop]] = readWay(details);
    const exits = loop.filter((cell) => candidates[cell] !== pair);
    const extras = exits.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
    const wayOut =
      wayText(way, exits, extras) ??
      `${confined(way.units, way.digits, cellList(exits))}, so the digit ${digitList(pair & ~way.digits)} in either of them would complete that pattern.`;
    return {
      cells: [...loop, ...way.cells],
      units: loop.map(boxAround),
      moreUnits: way.units,
      digits: pair,
      reason: `If ${cellList(loop)} held only ${digitList(pair)}, the two digits could be swapped and the puzzle would have two solutions. ${wayOut}`,
    };
  },
};
