import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { SudokuService } from '../../infra/index.js';
import { Deployment } from '../e2e/cloud/deployment.js';
import { synthesise } from '../e2e/synthesise.js';

const outdir = mkdtempSync(join(tmpdir(), 'sudoku-cdk-'));
afterAll(() => rmSync(outdir, { recursive: true }));

// The app runs cdk-nag, so this also shows that these choices pass it.
describe('with every context key set', () => {
  let stack: Deployment;
  beforeAll(async () => {
    const context = {
      access: 'public',
      maxConcurrency: '25',
      architecture: 'arm64',
      alarmEmail: 'ops@example.com',
    };
    const assembly = await synthesise(context);
    stack = new Deployment(assembly);
    rmSync(assembly, { recursive: true });
  });

  test('the API is open, with its playground, and still throttled', () => {
    const routes = stack.all('AWS::ApiGatewayV2::Route').map(({ properties }) => properties);
    expect(new Set(routes.map(({ AuthorizationType }) => AuthorizationType))).toEqual(new Set(['NONE']));
    expect(routes.map(({ RouteKey }) => RouteKey)).toContain('GET /');
    expect(stack.one('AWS::Lambda::Function', 'ApiHandler').properties.Environment.Variables.ACCESS).toBe(
      'public',
    );
    expect(stack.one('AWS::ApiGatewayV2::Stage').properties.DefaultRouteSettings.ThrottlingRateLimit).toBe(
      50,
    );
    expect(stack.output('CurlExample')).toMatch(/^curl \S+\/v1\/solve -d [\d.]{81}$/);
  });

  test('the Map and the functions follow, and the bucket stays the same one', () => {
    expect(stack.definition.States.Shards.MaxConcurrency).toBe(25);
    expect(stack.one('AWS::Lambda::Function', 'Steps').properties.Architectures).toEqual(['arm64']);
    expect(stack.one('AWS::S3::Bucket').id).toBe(
      new Deployment(inject('assembly')).one('AWS::S3::Bucket').id,
    );
  });

  test('every alarm goes to the address, through a topic that CloudWatch may publish to', () => {
    const topic = stack.one('AWS::SNS::Topic');
    for (const { properties } of stack.all('AWS::CloudWatch::Alarm'))
      expect(properties.AlarmActions).toEqual([topic.id]);
    expect(stack.one('AWS::SNS::Subscription').properties.Endpoint).toBe('ops@example.com');
    expect(topic.properties?.KmsMasterKeyId).toBeUndefined();
    expect(stack.one('AWS::SNS::TopicPolicy').properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });
});

test.each([
  [{ access: 'Public' }, 'access must be iam or public, not "Public".'],
  [{ architecture: 'arm' }, 'architecture must be x86_64 or arm64'],
  [{ maxConcurrency: 0 }, 'maxConcurrency must be a whole number from 1 to 10000'],
  [{ maxConcurrency: 10_001 }, 'maxConcurrency must be'],
  [{ maxConcurrency: '2.5' }, 'maxConcurrency must be'],
  [{ alarmEmail: 'ops' }, 'alarmEmail must be one e-mail address'],
])('%j fails the synth', (props, message) => {
  expect(() => new SudokuService(new Stack(new App({ outdir })), 'Sudoku', props as never)).toThrow(message);
});

test('two services fit in one stack, with no cycle and no name in common', () => {
  const stack = new Stack(new App({ outdir }));
  new SudokuService(stack, 'Private', { alarmEmail: 'ops@example.com' });
  new SudokuService(stack, 'Public', { access: 'public', alarmEmail: 'ops@example.com' });
  const template = Template.fromStack(stack);
  template.resourceCountIs('AWS::S3::Bucket', 2);
  template.resourceCountIs('Custom::S3BucketNotifications', 2);

  const names = Object.values<{ Type: string; Properties?: object }>(template.toJSON().Resources).flatMap(
    ({ Type, Properties = {} }) =>
      Object.entries(Properties)
        .filter(([property, value]) => /^(?!Metric|Stage).*Name$/.test(property) && typeof value === 'string')
        .map(([, name]) => `${Type} ${name}`),
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.each([
  ['temporary', 'export AWS_SESSION_TOKEN=to/k+en=', ['-Hx-amz-security-token:to/k+en=']],
  ['long-term', '', []],
])('the curl line signs with %s credentials', (_, token, header) => {
  const stack = new Deployment(inject('assembly'));
  const script = [
    `aws() { echo 'export AWS_ACCESS_KEY_ID=id AWS_SECRET_ACCESS_KEY=secret; ${token}'; }`,
    `curl() { printf '%s\\n' "$@"; }`,
    stack.output('CurlExample'),
  ].join('\n');
  expect(
    execFileSync('/bin/sh', ['-c', script], { encoding: 'utf8', env: {} }).split('\n').slice(0, -3),
  ).toEqual([
    ...['--aws-sigv4', 'aws:amz:us-east-1:execute-api', '--user', 'id:secret'],
    ...header,
    `${stack.output('ApiUrl')}/v1/solve`,
  ]);
});
