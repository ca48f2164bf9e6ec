import type { PackedVerdicts } from '../puzzle/status.js';
import { withFastPath } from './fast-path.js';
import type { Compute } from './run-chunk.js';
import { runChunk } from './run-chunk.js';
import { verdictColumns } from './verdicts.js';

function computeFrom(verdicts?: PackedVerdicts): Compute {
  return (chunk, settings) => {
    const { verdict, check, tally } = verdictColumns(chunk, settings, verdicts);
    return { columns: [...verdict, ...check], tally };
  };
}

export const compute = computeFrom();

export const run = withFastPath((chunk, job, verdicts) => runChunk(computeFrom(verdicts), chunk, job));
