import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { OFFLINE_AWS } from '../support/offline-aws.js';

declare module 'vitest' {
  interface ProvidedContext {
    assembly: string;
  }
}

const ROOT = join(import.meta.dirname, '../..');

/** Runs the app as `cdk synth` does, on the bundles already built, and gives the assembly's folder. */
export async function synthesise(extraContext: Record<string, string> = {}) {
  const { context } = JSON.parse(await readFile(join(ROOT, 'cdk.json'), 'utf8'));
  const folder = await mkdtemp(join(tmpdir(), 'sudoku-cdk-'));
  const env = {
    ...process.env,
    ...OFFLINE_AWS,
    CDK_OUTDIR: folder,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, 'aws:cdk:enable-asset-metadata': true, ...extraContext }),
  };
  try {
    await promisify(execFile)(process.execPath, ['--import', 'tsx', 'infra/app.ts'], { cwd: ROOT, env });
  } catch (error) {
    await rm(folder, { recursive: true });
    throw error;
  }
  return folder;
}

/** Vitest's global setup: one assembly serves every test of the run. */
export default async function setup(project: TestProject) {
  const folder = await synthesise();
  project.provide('assembly', folder);
  return () => rm(folder, { recursive: true });
}
