import { expect, test } from 'vitest';
import { circles, faultsOfDirection } from '../../scripts/imports/faults.js';

test.each([
  ['lib/solver/a.ts', "import { b } from '../puzzle/b.js';", undefined],
  ['lib/chunk/a.ts', "import 'node:fs';\nBuffer.from('');", undefined],
  ['lib/puzzle/a.ts', "import type {\n  B,\n} from '../solver/b.js';", /below it/],
  ['lib/cli/a.ts', "const b = () => import('../../functions/api/handler.js');", /below it/],
  ['lib/drawing/a.ts', "export { b } from '../notation/b.js';", /must not know/],
  ['lib/page/a.tsx', "import { b } from '../read/b.js';", /needs Node/],
  ['lib/rules/a.ts', "import { readFileSync } from 'fs';", /browser lacks/],
  ['lib/library/a.ts', 'const b = process.env.B;', /browser lacks/],
  ['lib/batch/a.ts', "import { S3 } from '@aws-sdk/client-s3';", /AWS/],
  ['lib/new/a.ts', '', /no folder/],
])('%s with %j has the fault %s', (path, text, fault) => {
  expect(faultsOfDirection(new Map([[path, text]]))).toEqual(fault ? [expect.stringMatching(fault)] : []);
});

test('a circle is found through any kind of import, and two ways to one file are none', () => {
  const sources = new Map([
    ['lib/page/a.ts', "import './b.js';\nimport './c.js';"],
    ['lib/page/b.tsx', "import type { C } from './c.js';"],
    ['lib/page/c.ts', ''],
  ]);
  expect(circles(sources)).toEqual([]);
  sources.set('lib/page/c.ts', "await import('./a.js');");
  expect(circles(sources)).toEqual([
    'a circle: lib/page/a.ts → lib/page/b.tsx → lib/page/c.ts → lib/page/a.ts',
  ]);
});
