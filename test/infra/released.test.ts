// What programs and stacks may rely on. The fixture was written down from the release's own build: never edit it.
// Additions pass. It leaves out the IDs of permissions and inline policies, which a deploy replaces with no loss.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { createApi } from '../../lib/http/api.js';
import { createApp } from '../../lib/http/app.js';
import manifest from '../../package.json' with { type: 'json' };
import { Deployment, type Json } from '../e2e/cloud/deployment.js';
import { synthesise } from '../e2e/synthesise.js';
import released from '../fixtures/release-0.1.0.json' with { type: 'json' };
import { folderWith, start, sudoku } from '../support/command.js';

const ROOT = join(import.meta.dirname, '../..');

const including = (items: string[]) => expect.arrayContaining(items);

describe('the package', () => {
  test.each(Object.entries(released.exports))('%s exports its values', async (entry, { values }) => {
    expect(Object.keys(await import(join(ROOT, manifest.exports[entry].default)))).toEqual(including(values));
  });

  test("its types, the construct's props and the construct's fields compile", async () => {
    const [library, cdk] = ['lib', 'infra'].map((folder) => JSON.stringify(join(ROOT, folder, 'index.js')));
    const folder = folderWith({
      'program.mts': `
        export type { ${released.exports['.'].types} } from ${library};
        import { SudokuService, type SudokuServiceProps } from ${cdk};
        export const props: SudokuServiceProps[] = [
          {},
          { access: 'iam', architecture: 'x86_64' },
          { access: 'public', architecture: 'arm64', maxConcurrency: 8, alarmEmail: 'ops@example.com' },
        ];
        export const names = ({ apiUrl, bucket, callerPolicy }: SudokuService): string[] =>
          [apiUrl, bucket.bucketName, callerPolicy.managedPolicyArn];`,
      'tsconfig.json': JSON.stringify({
        extends: join(ROOT, 'tsconfig.json'),
        compilerOptions: { typeRoots: [join(ROOT, 'node_modules/@types')] },
        include: ['program.mts'],
      }),
    });
    const { ended } = start(join(ROOT, 'node_modules/.bin/tsc'), ['--project', folder]);
    expect(await ended).toMatchObject({ stdout: '', status: 0 });
  });
});

test.each(Object.entries(released.flags))('%s has its flags and their choices', async (command, flags) => {
  const { stdout } = await sudoku([...command.split(' ').slice(1), '--help']);
  const helpByFlag = Object.fromEntries(
    stdout.split(/\n {2}(?=-)/).map((help) => [help.split(/ {2}|\n/)[0].replace(/<.*>/, '<>'), help]),
  );
  expect(Object.keys(helpByFlag)).toEqual(including(Object.keys(flags)));
  for (const [flag, choices] of Object.entries(flags)) {
    expect(helpByFlag[flag].match(/\w+/g)).toEqual(including(choices));
  }
});

/** Such as `conflicts[].digit: number`. */
function fieldsOf(value: Json, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (value === null || typeof value !== 'object')
    return [`${path}: ${value === null ? value : typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path ? `${path}.${key}` : key));
}

test.each(released.requests)('$method $target replies $status, with its fields', async (request) => {
  const { method, target, body, status, fields } = request;
  const reply = await createApp(createApi()).fetch(
    new Request(`http://localhost${target}`, { method, body: JSON.stringify(body) }),
  );
  expect(reply.status).toBe(status);
  expect(fieldsOf(await reply.json())).toEqual(including(fields));
});

describe('the stack', () => {
  const typesById = ({ template }: Deployment) =>
    Object.fromEntries(Object.entries<Json>(template.Resources).map(([id, { Type }]) => [id, Type]));

  test('has its outputs and logical IDs', () => {
    const stack = new Deployment(inject('assembly'));
    expect(Object.keys(stack.template.Outputs)).toEqual(including(released.outputs));
    expect(typesById(stack)).toMatchObject(released.logicalIds);
  });

  test('takes its context keys, and then has every route and the logical IDs that they add', async () => {
    const assembly = await synthesise({
      access: 'public',
      maxConcurrency: '25',
      architecture: 'arm64',
      alarmEmail: 'ops@example.com',
    });
    onTestFinished(() => rmSync(assembly, { recursive: true }));
    const stack = new Deployment(assembly);
    const routes = stack.all('AWS::ApiGatewayV2::Route').map(({ properties }) => properties.RouteKey);
    expect(routes).toEqual(including(released.routes));
    expect(typesById(stack)).toMatchObject({ ...released.logicalIds, ...released.logicalIdsOfOptions });
    expect(stack.definition.States.Shards.MaxConcurrency).toBe(25);
    expect(stack.one('AWS::Lambda::Function', 'Steps').properties.Architectures).toEqual(['arm64']);
  });
});
