import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { runJob } from '../../lib/batch/run-job.js';
import { gridText } from '../../lib/puzzle/grid.js';
import { shapeOf } from '../../lib/puzzle/shape.js';
import { parseRules } from '../../lib/rules/parse.js';
import { writeRules } from '../../lib/rules/write.js';
import { seededRandom, shuffled } from '../../lib/symmetry/random.js';
import { MemoryStore } from '../batch/memory-store.js';
import { read } from '../read/read.js';
import { A, B, lines, SOLVED_A } from '../read/samples.js';
import { randomPuzzle } from '../solver/general/random-puzzles.js';
import { jsonLines, plainly, resultsOf } from './results-file.js';

const WRITERS = ['csv', 'jsonl', 'parquet'];
const BOXES = ['2x2', '2x3', '3x2', '2x4', '4x2', '3x3', '3x3', '2x5', '4x3', '4x4', '5x5', '1x5'];
const ALPHABETS = [
  '0123456789ABCDEFGHIJKLMNO',
  'ABCDEFGHIJKLMNOPQRSTUVWXY',
  'abcdefghijklmnopqrstuvwxy',
  'PLANETSWORDXYZBCFGHIJKMQU',
  'JIGSAWXBCDEFHKLMNOPQRTUVY',
  '9876543210ABCDEFGHIJKLMNO',
];
const CAGE = { type: 'cage', cells: ['r1c1', 'r1c2'], sum: 3 };
const SMALL = '1..4.41.2..3.3..';
const JIGSAW = lines(
  '1 2 . .',
  '. . . 3',
  '. 1 . .',
  '. . 2 .',
  '',
  'A A A B',
  'C A B B',
  'C C D B',
  'C D D D',
);
const KILLER = '2x2::k:256:513:770:1027:772:1029:262:1287:776:776:1034:1287:1804:1804:526:271:';

const pick = (items, random) => items[random(items.length)];

function anyPuzzle(box, symbolsOf, random) {
  const [height, width] = box.split('x').map(Number);
  const size = height * width;
  const shape = shapeOf(size, [height, width]);
  const cells = Array.from({ length: size * size }, (_, cell) => [Math.floor(cell / size), cell % size]);
  const drawn = size <= 9 && height > 1 && random(3) > 0 ? randomPuzzle(shape, random) : undefined;
  const solution =
    drawn?.solution ??
    Uint8Array.from(cells, ([row, column]) => ((row * width + Math.floor(row / height) + column) % size) + 1);
  const rules = drawn ? writeRules(drawn.puzzle.rules, shape) : [];
  if (height === 1) rules.push({ type: 'jigsaw', regions: cells.map(([row]) => row).join(' ') });
  // Few givens, or only high ones, do not show their alphabet.
  const [share, lowest] = [pick([0, 3, 60, 80, 100], random), pick([1, 1, 2, 10], random)];
  const givens = solution.map((digit) => (digit >= lowest && random(100) < share ? digit : 0));
  return { shape, givens, rules, symbols: symbolsOf(size) };
}

/** Records, the options to read them with, and the puzzles that those mean. */
function anyFile(random) {
  const [sharedBox, alphabet] = [pick(BOXES, random), pick(ALPHABETS, random)];
  const isMixed = random(2) === 0;
  const options = {
    rules: pick([undefined, undefined, 'anti-king', 'classic', JSON.stringify([CAGE])], random),
  };
  const size = sharedBox.split('x').reduce((area, side) => area * Number(side), 1);
  if (!isMixed && random(2)) options.box = sharedBox;
  if (!isMixed && random(3) === 0) options.symbols = alphabet.slice(0, size);
  const symbolsOf = (length) =>
    options.symbols ?? pick([undefined, undefined, alphabet, ALPHABETS[1]], random)?.slice(0, length);
  const rulesName = pick(['rules', 'rules', 'constraints'], random);
  const order = shuffled([rulesName, 'box', 'symbols', 'id'], random);
  const puzzles = [];
  const records = Array.from({ length: 1 + random(4) }, () => {
    const puzzle = anyPuzzle(isMixed ? pick(BOXES, random) : sharedBox, symbolsOf, random);
    const { shape, givens, rules, symbols } = puzzle;
    const stated = options.rules?.[0] === '[' ? [CAGE] : options.rules ? [options.rules] : [];
    const meant = parseRules(options.rules === 'classic' ? [] : [...rules, ...stated], shape);
    const isLost = shape.box[0] === 1 && options.rules === 'classic';
    puzzles.push(isLost ? 'unreadable' : plainly({ ...puzzle, rules: meant }));
    const fields = {
      [rulesName]: rules,
      box: pick([shape.box, shape.box.join('x'), { height: shape.box[0], width: shape.box[1] }], random),
      symbols: symbols ?? '123456789ABCDEFGHIJKLMNOP'.slice(0, shape.size),
      id: 'p',
    };
    if (options.box) fields.box = pick([undefined, shape.box.toReversed()], random);
    if (options.symbols) fields.symbols = pick([undefined, ALPHABETS[1].slice(0, size)], random);
    return {
      puzzle: gridText(givens, symbols),
      ...Object.fromEntries(order.map((name) => [name, fields[name]])),
    };
  });
  return { content: jsonLines(...records), options, puzzles };
}

/** Reads results, and the results of those. Gives the first. */
async function expectReadBack(content, options = {}, label = '') {
  const first = await resultsOf(content, options);
  let { bytes } = first;
  for (const writer of [options.writer, 'csv']) {
    const again = await resultsOf(bytes, { writer });
    expect(again.puzzles, label).toEqual(first.puzzles);
    expect(again.counts, label).toEqual(first.counts);
    expect(again.wrongChecks, label).toBe(0);
    bytes = again.bytes;
  }
  return first;
}

test('results give the same puzzles and verdicts again, for any size, box, symbols, rules and writer', async () => {
  for (let seed = 0; seed < 150; seed++) {
    const { content, options, puzzles } = anyFile(seededRandom(`results ${seed}`));
    if (puzzles.every((puzzle) => puzzle === 'unreadable')) continue;
    const label = `seed ${seed}`;
    const first = await expectReadBack(content, { ...options, writer: WRITERS[seed % 3] }, label);
    expect(first.puzzles, label).toEqual(puzzles);
  }
});

const OWN = 'line,puzzle,status,solution,detail';

test.each([
  ['a jigsaw', JIGSAW, {}, ',rules,box'],
  ['a code', lines(KILLER), {}, ',rules,box'],
  ['a code in a field', lines('id,puzzle', `a,${KILLER}`), {}, ',id,rules,box'],
  ['--rules', lines(A), { rules: 'diagonal' }, ',rules,box'],
  ['--box', lines(`12${'.'.repeat(34)}`), { box: '3x2' }, ',rules,box'],
  ['the usual --box', lines(`12${'.'.repeat(34)}`), { box: '2x3' }, ''],
  ['--symbols', lines(`PL${'.'.repeat(34)}`), { symbols: 'PLANET' }, ',symbols'],
  ['symbols that show', lines('A..D.DA.B..C.C..'), {}, ''],
  ['rules of its own', jsonLines({ puzzle: SMALL, rules: [CAGE] }), {}, ',rules'],
  ['rules around a list', JSON.stringify({ rules: [CAGE], puzzles: [SMALL, SMALL] }), {}, ',rules,box'],
  ['rules a level down', jsonLines({ puzzle: SMALL, meta: { rules: [CAGE] } }), {}, ',meta,rules,box'],
  [
    'rules from both',
    jsonLines({ puzzle: SMALL, rules: [CAGE] }),
    { rules: 'diagonal' },
    ',input_rules,rules,box',
  ],
  [
    '--rules classic',
    lines('puzzle,cages', `${A},none`, `${B},none`, `${A},r1c1`),
    { rules: 'classic' },
    ',cages,rules,box',
  ],
  ['--rules classic, for nothing', lines('puzzle,rules', `${A},classic`), { rules: 'classic' }, ',rules'],
  ['a second puzzle', jsonLines({ quiz: A, given: B }), { puzzleField: 'given' }, ',quiz'],
  ['8x8 among 9x9', jsonLines({ puzzle: A }, { puzzle: Array(8).fill([1, 0, 0, 0, 0, 0, 0, 0]) }), {}, ''],
  [
    '16x16 in letters alone',
    lines(`${'ABCDEFG'.repeat(3)}${'.'.repeat(235)}`),
    { symbols: '123456789ABCDEFG' },
    ',symbols',
  ],
  [
    'the most rules',
    lines(SMALL),
    {
      rules: JSON.stringify(
        Array(2000).fill({ type: 'whisper', cells: ['r1c1', 'r1c2', 'r1c3', 'r1c4', 'r2c4'] }),
      ),
    },
    ',rules,box',
  ],
])(
  'the results of %s are read back, and have only the columns that this needs',
  async (_, content, options, added) => {
    for (const writer of WRITERS) {
      const { header, puzzles } = await expectReadBack(content, { ...options, writer }, writer);
      expect(puzzles).not.toContain('unreadable');
      if (writer === 'csv') expect(header).toBe(OWN + added);
    }
  },
);

test('the columns hold what the library takes, and results of results add none', async () => {
  const { csv, rows } = await read(jsonLines({ puzzle: SMALL, rules: [CAGE] }), { rules: 'diagonal' });
  expect(JSON.parse(rows[0].rules)).toEqual([CAGE, { type: 'diagonal' }]);
  expect(rows[0].box).toBe('2x2');
  expect((await read(csv)).header.filter((name) => /rules|box/.test(name))).toEqual([
    'input_rules',
    'rules',
    'box',
  ]);
});

test('a rule in a column that was added to results is not passed over', async () => {
  const { rows } = await read(lines(A), { rules: 'diagonal' });
  const edited = Papa.unparse([{ ...rows[0], cages: 'r1c1 r1c2' }]);
  await expect(read(edited)).rejects.toMatchObject({ code: 'unsupported_variant' });
});

test.each(WRITERS)('puzzles that come after the header is settled keep their rules in %s', async (writer) => {
  const late = [
    { puzzle: SMALL, rules: [CAGE] },
    { puzzle: `12${'.'.repeat(34)}`, box: '3x2' },
    { puzzle: `PL${'.'.repeat(34)}`, symbols: 'PLANET' },
    { puzzle: A, rules: 'diagonal', solution: B },
    { puzzle: B },
  ];
  const content = jsonLines({ puzzle: SOLVED_A.replace(/./, '.') }).repeat(20_000) + jsonLines(...late);
  const first = await resultsOf(content, { writer });
  const again = await resultsOf(first.bytes);
  expect(first.puzzles.at(-5).rules).toHaveLength(1);
  expect(again.puzzles.slice(19_999)).toEqual(first.puzzles.slice(19_999));
  expect(again.counts).toEqual(first.counts);
});

test.each(WRITERS)('a refused row gains no verdict in %s', async (writer) => {
  const refused = [
    jsonLines({ puzzle: A, rules: ['fog'] }),
    jsonLines({ puzzle: SMALL, rules: [{ ...CAGE, cells: [] }] }),
    `{"puzzle": "${A}", "rules": [\n`,
  ];
  for (const record of refused) {
    const content = jsonLines({ puzzle: B }, { puzzle: B }) + record;
    expect((await expectReadBack(content, { writer })).counts).toMatchObject({ unique: 2, unreadable: 1 });
  }
  const narrowed = await expectReadBack(jsonLines({ puzzle: B }, { puzzle: SMALL }), {
    writer,
    classicOnly: 'shuffle',
  });
  expect(narrowed.counts.unreadable).toBe(1);
});

test('a refused row keeps its cause, whatever wrote it, until its status is cleared', async () => {
  const good = `1,${B},unique,,`.replace('unique,', `unique,${(await read(lines(B))).rows[0].solution}`);
  for (const before of [[], Array(50).fill(good)]) {
    const results = lines(OWN, before, `2,${A},unreadable,${SOLVED_A},it has a fog`);
    const once = await read(results, { rules: 'classic' });
    expect(once.rows.at(-1)).toMatchObject({
      status: 'unreadable',
      detail: expect.stringMatching(/it has a fog$/),
    });
    expect((await read(once.csv)).rows.at(-1).detail).toBe(once.rows.at(-1).detail);
    expect((await read(results.replace('unreadable', ''))).rows.at(-1).status).toBe('unique');
  }
});

test.each(['puzzles/', 'audit/'])("the bucket's results under %s are read back", async (folder) => {
  const store = new MemoryStore();
  const content = jsonLines({ puzzle: SMALL, rules: [CAGE] }, { puzzle: A }, { puzzle: A, rules: ['fog'] });
  const summary = await runJob(store, store.upload(`${folder}a`, content, { 'sudoku-rules': 'anti-king' }));
  const { puzzles } = await resultsOf(content, { rules: 'anti-king' });
  expect((await resultsOf(store.text(summary.output.key))).puzzles).toEqual(puzzles);
});
