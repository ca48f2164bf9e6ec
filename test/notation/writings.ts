// Ways of writing one grid of any size as text. Each takes the grid, with dots, and a mark for its blanks.

import { defaultBox } from '../../lib/puzzle/shape.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

const sizeOf = (grid) => Math.sqrt(grid.length);
const chunks = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
const cellsOf = (grid, blank = '.') =>
  chunks(
    [...grid].map((cell) => (cell === '.' ? blank : cell)),
    sizeOf(grid),
  );
const parted = (grid, blank, between = ' ') => cellsOf(grid, blank).map((row) => row.join(between));
const rowsOf = (grid, blank) => parted(grid, blank, '');
const boxesOf = (row) => chunks(row, defaultBox(row.length)[1]);
const bandsOf = (rows) => chunks(rows, defaultBox(rows.length)[0]);
const boxedRow = (row, between = ' ', bar = '|') =>
  boxesOf(row)
    .map((box) => box.join(between))
    .join(between + bar + between);
const boxed = (grid, blank, between) => cellsOf(grid, blank).map((row) => boxedRow(row, between));
const between = (parts, rule) => parts.flatMap((part) => [rule, ...part]).slice(1);
const banded = (rows, rule) => between(bandsOf(rows), rule);
const ruleUnder = (row) => row.replace(/[^|]/g, '-').replaceAll('|', '+');
const table = (rows) => rows.map((row) => `| ${row.join(' | ')} |`);
const named = (rows, name) => rows.map((row, index) => name(row, index + 1, LETTERS[index]));
const columnsOf = (grid, first = 1) => Array.from({ length: sizeOf(grid) }, (_, at) => at + first);
const dashes = (grid, text = '---') => Array(sizeOf(grid)).fill(text);

const numbers = (grid, blank = 0) =>
  cellsOf(grid).map((row) => row.map((cell) => Number.parseInt(cell, 36) || blank));
const numbered = (grid, blank, gap = ' ') => numbers(grid, blank).map((row) => row.join(gap));
const lists = (grid, blank) => numbered(grid, blank, ', ').map((row) => `[${row}]`);
const padded = (grid, blank, pad) =>
  numbers(grid, blank).map((row) => row.map((cell) => `${cell}`.padStart(2, pad)).join(' '));

/** These keep a grid's own symbols. */
export const IN_SYMBOLS = {
  'one line': (grid, blank) => grid.replaceAll('.', blank),
  'in a sentence': (grid) => `Can you solve ${grid} for me?`,
  'with commas on one line': (grid) => [...grid].join(),
  'rows with slashes': (grid) => rowsOf(grid).join('/'),
  rows: rowsOf,
  'cells apart': parted,
  'a band on each line': (grid, blank) => bandsOf(rowsOf(grid, blank)).map((band) => band.join('')),
  "a band's rows on each line": (grid, blank) => bandsOf(rowsOf(grid, blank)).map((band) => band.join(' ')),
  'in bands': (grid, blank) => banded(rowsOf(grid, blank), ''),
  'in boxes': (grid, blank) => banded(boxed(grid, blank), ruleUnder(boxed(grid)[0])),
  'in tight boxes': (grid) => banded(boxed(grid, '.', ''), '-'.repeat(sizeOf(grid) + 1)),
  'under a title': (grid, blank) => [
    'Daily puzzle #12, 3 March 2024',
    '',
    ...boxed(grid, blank),
    'Good luck!',
  ],
  'under a date': (grid, blank) => ['2024-01-31', ...rowsOf(grid, blank)],
  'under its size': (grid) => [`${sizeOf(grid)} ${sizeOf(grid)}`, ...parted(grid)],
  'between sentences': (grid, blank) => [
    'Use the digits 1-9 in each 3x3 box:',
    ...parted(grid, blank),
    'Thanks!',
  ],
  'lettered under numbers': (grid, blank) => [
    `  ${columnsOf(grid).join(' ')}`,
    ...named(parted(grid, blank), (row, _, letter) => `${letter} ${row}`),
  ],
  'lettered and boxed': (grid, blank) => {
    const rule = `  ${ruleUnder(`| ${boxed(grid)[0]} |`)}`;
    const rows = named(boxed(grid, blank), (row, _, letter) => `${letter} | ${row} |`);
    return [`    ${boxedRow(columnsOf(grid), ' ', ' ')}`, rule, ...banded(rows, rule), rule];
  },
  'labelled on every side': (grid, blank) => [
    `   ${columnsOf(grid).join(' ')}`,
    ...named(parted(grid, blank), (row, _, letter) => `${letter}| ${row} |${letter}`),
    `   ${columnsOf(grid).join(' ')}`,
  ],
  'numbered under letters': (grid, blank) => [
    `  ${[...LETTERS.toLowerCase().slice(0, sizeOf(grid))].join(' ')}`,
    ...named(parted(grid, blank), (row, number) => `${sizeOf(grid) + 1 - number} ${row}`),
  ],
  'as r1 and c1': (grid, blank) => [
    `   c${columnsOf(grid).join(' c')}`,
    ...named(parted(grid, blank, '  '), (row, number) => `r${number}  ${row}`),
  ],
  'as Row 1:': (grid, blank) => named(parted(grid, blank, ', '), (row, number) => `Row ${number}: ${row}`),
  'as a numbered list': (grid, blank) => named(rowsOf(grid, blank), (row, number) => `${number}. ${row}`),
  quoted: (grid, blank) => banded(boxed(grid, blank), '------+------').map((row) => `> ${row}`),
  'quoted twice, in bands': (grid, blank) => banded(rowsOf(grid, blank), '').map((row) => `> > ${row}`),
  'with a margin note': (grid, blank) =>
    parted(grid, blank).map(
      (row, at) => row + ({ 0: ' (hard)', 2: '  <- stuck here', 3: ' [easy]' }[at] ?? ''),
    ),
  'as a Markdown table': (grid) =>
    table([columnsOf(grid).map((column) => `C${column}`), dashes(grid), ...cellsOf(grid, ' ')]),
  'as a Markdown table under numbers': (grid) =>
    table([columnsOf(grid), dashes(grid, ':-:'), ...cellsOf(grid, ' ')]),
  'as a Markdown table with no header': (grid) => table(cellsOf(grid).toSpliced(1, 0, dashes(grid))),
  'as a labelled Markdown table': (grid) =>
    table([
      [' ', ...columnsOf(grid)],
      ['---', ...dashes(grid)],
      ...named(cellsOf(grid, ' '), (row, _, letter) => [`**${letter}**`, ...row]),
    ]),
  'as a sheet': (grid) => parted(grid, '', ','),
  'as a sheet with tabs': (grid) => parted(grid, '', '\t'),
  'as R saves a sheet': (grid) => parted(grid, 'NA', ','),
  'as a labelled sheet': (grid) => [
    `,${columnsOf(grid)}`,
    ...named(parted(grid, '', ','), (row, number) => `${number},${row}`),
  ],
  'as a sheet with spacers': (grid) => {
    const rows = cellsOf(grid, '').map((row) => between(boxesOf(row), '').join());
    return banded(rows, rows[0].replace(/[^,]/g, ''));
  },
  'two characters wide': (grid) => parted(grid, '..').map((row) => row.replace(/\w/g, ' $&')),
  'with spaces between bars': (grid) => boxed(grid, ' ').map((row) => `| ${row} |`),
  'in a string with escapes': (grid, blank) => `text = "${rowsOf(grid, blank).join('\\n')}\\n"`,
  'as JSON': (grid) => JSON.stringify(cellsOf(grid, null)),
  'as Python prints a list': (grid) =>
    JSON.stringify(cellsOf(grid, null)).replaceAll('"', "'").replaceAll('null', 'nan').replaceAll(',', ', '),
  'in Python': (grid) => ['board = [', ...cellsOf(grid).map((row) => `    ['${row.join("', '")}'],`), ']'],
  'as YAML rows': (grid) => ['title: first', 'givens:', ...rowsOf(grid).map((row) => `  - ${row}`)],
  'under the classic rules': (grid, blank) => [
    'Rules: Normal Sudoku rules apply.',
    'Symmetry: diagonal',
    ...rowsOf(grid, blank),
    'Needs an X-Wing',
  ],
};

/** These write numbers, or take the usual symbols. */
const IN_NUMBERS = {
  'before a full stop': (grid) => `Can you solve ${grid.replaceAll('.', '0')}. Thanks!`,
  'in a link': (grid) => `https://example.org/play?id=7&bd=${grid.replaceAll('.', '0')}&lang=en`,
  'a band of numbers on each line': (grid) => bandsOf(numbered(grid, 0, ', ')).map((band) => band.join(', ')),
  'a cell on each line': (grid) => numbers(grid).flat(),
  'as keyed lists': (grid) => named(lists(grid, 0), (row, number) => `row_${number} = ${row}`),
  'as a data frame': (grid) => [
    `,${columnsOf(grid, 0)}`,
    ...named(numbered(grid, '', ','), (row, number) => `${number - 1},${row.replace(/\d+/g, '$&.0')}`),
  ],
  'as a printed data frame': (grid) => [
    `   ${columnsOf(grid, 0).join('  ')}`,
    ...named(numbered(grid, 0, '  '), (row, number) => `${number - 1}  ${row}`),
  ],
  'in two digits': (grid) => padded(grid, 0, '0'),
  'in numbers two characters wide': (grid) => padded(grid, '--', ' '),
  'in full-width digits': (grid) =>
    rowsOf(grid).map((row) => row.replace(/\w/g, (cell) => String.fromCharCode(cell.charCodeAt(0) + 0xfee0))),
  'with -1': (grid) => numbered(grid, -1),
  'with -1 on one line': (grid) => numbered(grid, -1).join(' '),
  'with -1 in lists': (grid) => `[${lists(grid, -1).join(', ')}]`,
  'with spaces': (grid) => rowsOf(grid, ' '),
  'with spaces, spread out': (grid) => parted(grid, ' '),
  'with undefined': (grid) => `const start: Cell[][] = [\n  ${lists(grid, 'undefined').join(',\n  ')},\n];`,
  'with undefined on one line': (grid) => `let start = [${lists(grid, 'undefined').join(', ')}];`,
  'with np.nan': (grid) => `grid = np.array([${lists(grid, 'np.nan').join(',\n    ')}])`,
  'with None on one line': (grid) => `grid = [${numbered(grid, 'None', ', ').join(', ')}]`,
  'in NumPy with a type': (grid) =>
    `# from the paper\ngrid = np.array([\n  ${lists(grid, 0).join(',  # a row\n  ')}\n], dtype=int)`,
  'in NumPy on one line': (grid) =>
    `np.array([${numbers(grid).flat().join(', ')}]).reshape(${sizeOf(grid)}, ${sizeOf(grid)})`,
  'in NumPy, wrapped': (grid) =>
    `array([${lists(grid, 'nan')
      .map((row) => row.replace(/\d+/g, '$&.').replace(/, (?=[^,]+,[^,]+$)/, ',\n    '))
      .join(',\n   ')}])`,
  'as NumPy saves it': (grid) =>
    numbers(grid).map((row) => row.map((cell) => cell.toExponential(18).replace('+', '+0')).join(' ')),
  'at a Python prompt': (grid) => `>>> grid = [${lists(grid, 0).join(',\n...         ')}]\n>>> solve(grid)`,
  'in a notebook': (grid) =>
    `In [3]: grid\nOut[3]: \narray([${lists(grid, 0).join(',\n       ')}], dtype=int8)`,
  'as a flat list, wrapped': (grid) => [
    'const grid = [',
    ...chunks(numbers(grid).flat(), 3 * sizeOf(grid) - 1).map((part) => `  ${part.join(', ')},`),
    '];',
  ],
  'in Kotlin': (grid) => [
    'val grid = arrayOf(',
    ...numbered(grid, 0, ', ').map((row) => `  intArrayOf(${row}),`),
    ')',
  ],
  'in Go': (grid) => [
    `grid := [${sizeOf(grid)}][${sizeOf(grid)}]int{`,
    ...numbered(grid, 0, ', ').map((row) => `\t{${row}},`),
    '}',
  ],
  'in MATLAB': (grid) => `A = [${numbered(grid, 0).join('; ')}];`,
  'as fenced JSON': (grid) =>
    `Here it is:\n\`\`\`json\n${JSON.stringify({ id: 3, board: numbers(grid) }, null, 2)}\n\`\`\``,
  'as assigned JSON': (grid) =>
    `const data = ${JSON.stringify({ cages: [], diagonal: false, board: numbers(grid) })};`,
  'as dumped YAML': (grid) => ['grid:', ...numbers(grid).map((row) => `- - ${row.join('\n  - ')}`)],
};

export const WRITINGS = { ...IN_SYMBOLS, ...IN_NUMBERS };

export const written = (write, grid, blank = '.') => [write(grid, blank)].flat().join('\n');
