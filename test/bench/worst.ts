// The CPU time of the costliest requests. `npm run bench:worst -- N PATTERN` takes only every Nth of the hard
// puzzles, and only the lines of the report that match. Each says what a day of such requests would cost.
import { readFileSync } from 'node:fs';
import lz from 'lz-string';
import { settingsFrom } from '../../infra/settings.js';
import { shareOf } from '../../infra/throttle.js';
import { createApi } from '../../lib/http/api.js';
import { MAX_BATCH_BYTES, MAX_BODY_BYTES } from '../../lib/http/http.js';
import { API_ROUTES } from '../../lib/http/paths.js';
import { MAX_CELLS } from '../../lib/http/routes/batch.js';
import { METHODS } from '../../lib/solver/methods.js';
import { publicData } from '../support/public-data.js';
import { variantRecords } from '../support/variant-sets.js';
import { costlyPuzzles } from './costly-puzzles.js';
import { cpuSeconds, describeMachine } from './timing.js';

const only = process.argv[3] ?? '';
const api = createApi();
const stride = Number(process.argv[2] ?? 1);

function puzzlesIn(...path: string[]): { puzzle: string }[] {
  return (readFileSync(publicData(...path), 'utf8').match(/^[\d.]{81}/gm) ?? []).map((puzzle) => ({
    puzzle,
  }));
}

type Request = { name?: string; fields: object };

const bytesOf = (fields: object) => Buffer.from(JSON.stringify(fields));

/** In dollars, as docs/deploying.md has them. A request pays API Gateway, Lambda, and for a kilobyte of logs. */
const PRICES = { second: (0.0000166667 * 1769) / 1024, request: (1 + 0.2 + 0.5) / 1e6, byte: 0.09 / 2 ** 30 };

/** At the full rate that a stack allows by default, by each of the path's methods. */
function dailyCost(route: string, seconds: number, bytes: number): number {
  const rate = API_ROUTES.filter(({ path }) => path === `/v1/${route}`).reduce(
    (sum, { path }) => sum + shareOf(path) * settingsFrom({}).rateLimit,
    0,
  );
  return 86_400 * rate * (PRICES.request + seconds * PRICES.second + bytes * PRICES.byte);
}

async function report(title: string, route: string, requests: Request[]): Promise<void> {
  if (!title.match(only)) return;
  let worst = { seconds: 0, name: '' };
  let largest = 0;
  for (const { fields, name = JSON.stringify(fields) } of requests) {
    const body = bytesOf(fields);
    const seconds = await cpuSeconds(async () => {
      const reply = await api({ method: 'POST', path: `/v1/${route}`, query: '', contentType: '', body });
      if (reply.status !== 200) throw new Error(reply.body);
      largest = Math.max(largest, reply.body.length);
    });
    if (seconds > worst.seconds) worst = { seconds, name };
  }
  const figures = `${worst.seconds.toFixed(2)} s, replies up to ${Math.ceil(largest / 1000)} kB`;
  const cost = `$${Math.ceil(dailyCost(route, worst.seconds, largest))} a day`;
  console.log(`${title}: ${figures}, ${cost}, of ${requests.length}: ${worst.name}`);
}

const plain = (list: object[]): Request[] => list.map((fields) => ({ fields }));
const sampled = <Item>(list: Item[]): Item[] => list.filter((_, index) => index % stride === 0);

/** As many copies as a batch takes. */
function batchOf({ name, fields }: Request): Request {
  const { rules = [] } = fields as { rules?: { type?: string; cells?: string[] }[] };
  const cells = rules.reduce(
    (sum, rule) => sum + (rule.cells?.length ?? (rule.type === 'sandwich' ? 25 : 0)),
    0,
  );
  const copies = Math.floor(
    Math.min(500, MAX_CELLS / cells, (MAX_BATCH_BYTES - 20) / (bytesOf(fields).length + 1)),
  );
  return {
    name: `${copies} × ${name ?? JSON.stringify(fields)}`,
    fields: { puzzles: Array(copies).fill(fields) },
  };
}

const slow = puzzlesIn('sets', 'slow.txt');
const hard = sampled([...puzzlesIn('rated-top.txt'), ...puzzlesIn('sets', 'hardest1106.txt')]);
const variants = sampled([
  ...variantRecords()
    .filter(({ set }) => /^(killer-hard|mixed-hard|25x25)\./.test(set))
    .map(({ name, puzzle, rules, box }) => ({ name, fields: { puzzle, rules, box } })),
  ...[4000, 200].flatMap(costlyPuzzles),
]).filter(({ fields }) => bytesOf(fields).length <= MAX_BODY_BYTES);
const orders = [
  { minRating: 9.5 },
  { minRating: 9.5, symmetry: 'none' },
  { minRating: 7.4, maxRating: 7.5, symmetry: 'none' },
  { minRating: 6.2, maxRating: 6.4, symmetry: 'none' },
  { minRating: 3.8, maxRating: 3.8, symmetry: 'none' },
  { size: 25 },
  { size: 16, rules: ['killer'] },
  { technique: 'x_chain' },
  { maxClues: 17, symmetry: 'none' },
  { rules: ['killer'] },
  { rules: ['jigsaw', 'non-consecutive'] },
  { size: 25, rules: ['killer', 'jigsaw'] },
].map((order) => ({ ...order, count: 100, seed: 1 }));

console.log(describeMachine());
await report('generate', 'generate', plain(orders));
for (const method of METHODS) {
  await report(`solve, ${method}`, 'solve', plain(slow.map((fields) => ({ ...fields, method }))));
}
for (const route of ['hint', 'rate', 'explain']) await report(route, route, plain(hard));
const counted = [...plain([...slow, { puzzle: '.'.repeat(81) }]), ...variants];
await report('solve, other sizes and rules', 'solve', variants);
for (const route of ['hint', 'rate', 'explain'])
  await report(`${route}, other sizes and rules`, route, variants);
await report(
  'audit',
  'audit',
  counted.map(({ name, fields }) => ({ name, fields: { ...fields, limit: 1_000_000 } })),
);
await report(
  'batch',
  'solve/batch',
  [...plain(METHODS.map((method) => ({ ...slow[0], method }))), ...variants].map(batchOf),
);
const padded = { size: 4, grid: Array(4).fill(Array(4).fill({})), text: Array(160_000).fill([]) };
const link = `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(padded))}`;
await report('batch that is slow to read', 'solve/batch', [
  batchOf({ name: 'a link that unpacks to the limit', fields: { puzzle: link } }),
  batchOf({ name: 'many short rows', fields: { puzzle: '1234\n'.repeat(340) } }),
]);
