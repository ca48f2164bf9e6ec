import type { Decoder, Description } from '../deduction.js';
import { list } from '../wording/words.js';
import { readWay, wayText } from './escapes.js';

export const bivalueGraves: Decoder = {
  technique: () => 'bivalue_universal_grave',
  describe({ geometry, words }, { details }): Description {
    const { cellList, cellName, digitList } = words;
    const [way, rest] = readWay(geometry, details);
    const exits = rest.filter((_, at) => at % 2 === 0);
    const extras = rest.filter((_, at) => at % 2 === 1);
    const allExtras = extras.reduce((all, digits) => all | digits);
    const wayOut =
      wayText(words, way, exits, allExtras) ??
      `One of ${cellList(exits)} must be ${digitList(way.digits)}, so the other must prevent that with its extra candidate.`;
    return {
      cells: [...exits, ...way.cells],
      units: exits.map((cell) => geometry.boxAround(cell)),
      moreUnits: way.units,
      digits: 0,
      reason: `Without ${list(exits.map((cell, at) => `the ${digitList(extras[at])} in ${cellName(cell)}`))}, every blank would have two candidates and every digit two places in each unit that lacks it. Such a grid never has exactly one solution. ${wayOut}`,
    };
  },
};
