// Cold start and warm requests of the API's Lambda bundle: npm run build && npm run bench:api
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gatewayEvent } from '../support/gateway-event.js';
import { MINIMAL } from '../support/puzzles.js';

const STARTS = 31;
const WARM_REQUESTS = 2000;

const bundle = new URL('../../dist/lambda/api/index.mjs', import.meta.url);
const event = gatewayEvent('POST', '/v1/solve', JSON.stringify({ puzzle: MINIMAL.puzzle }));

const FIRST_REQUEST = `
  const { handler } = await import(${JSON.stringify(bundle)});
  const event = ${JSON.stringify(event)};
  if (!(await handler(event)).body.includes('${MINIMAL.solution}')) throw new Error('wrong answer');`;

const PROGRAMS = {
  'empty.cjs': '',
  'cold.mjs': FIRST_REQUEST,
  'warm.mjs': `${FIRST_REQUEST}
    const times = [];
    for (let request = 0; request < ${WARM_REQUESTS}; request++) {
      const started = performance.now();
      await handler(event);
      times.push(performance.now() - started);
    }
    console.error(JSON.stringify(times));`,
};

const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
for (const [name, source] of Object.entries(PROGRAMS)) writeFileSync(join(folder, name), source);

/** The environment is bare, since settings such as NODE_OPTIONS would pad Node's own start. Logs go to a pipe. */
function run(name: keyof typeof PROGRAMS) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [join(folder, name)], {
    env: {},
    maxBuffer: 1 << 26,
  });
  if (status !== 0) throw new Error(String(stderr));
  return { milliseconds: performance.now() - started, stderr: String(stderr) };
}

function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

try {
  const pairs = Array.from({ length: STARTS }, () => {
    const node = run('empty.cjs').milliseconds;
    const added = run('cold.mjs').milliseconds - node;
    return { node, added, ratio: added / node };
  });
  const median = (key: keyof (typeof pairs)[0]) =>
    quantile(
      pairs.map((pair) => pair[key]),
      0.5,
    );
  const warm: number[] = JSON.parse(run('warm.mjs').stderr);
  const mean = warm.reduce((sum, time) => sum + time) / warm.length;

  console.log(`Node ${process.version} on ${cpus()[0].model}; medians of ${STARTS} alternating starts`);
  if (!process.config.variables.node_use_node_snapshot) {
    console.log('This build of Node has no start-up snapshot, so it starts slowly and flatters the ratio.');
  }
  console.log(`Node alone                    ${median('node').toFixed(1)} ms`);
  console.log(`Bundle and first solve add    ${median('added').toFixed(1)} ms`);
  console.log(`Ratio                         ${median('ratio').toFixed(2)} (target: at most 1.5)`);
  console.log(`Warm solve, logs included, over the next ${WARM_REQUESTS} requests (target: under 0.5 ms)`);
  console.log(
    `  mean ${mean.toFixed(3)} ms, median ${quantile(warm, 0.5).toFixed(3)} ms, 99th percentile ${quantile(warm, 0.99).toFixed(3)} ms`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
