import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import config from '../../tsconfig.json' with { type: 'json' };
import { circles, faultsOfDirection } from './faults.js';

// What `tsc` checks, which leaves out the AssemblyScript.
const paths = config.include
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
      (name) => `${root}/${name.replaceAll(sep, '/')}`,
    ),
  )
  .filter(
    (path) =>
      /(?<!\.generated)\.tsx?$/.test(path) && !config.exclude.some((folder) => path.startsWith(`${folder}/`)),
  );
const sources = new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));

const faults = faultsOfDirection(sources);
for (const path of paths) if (/^lib\/(read|notation)\//.test(path)) sources.delete(path);
faults.push(...circles(sources));

for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error('Imports point down the list in scripts/imports/layers.ts, with no circle.');
  process.exitCode = 1;
}
