import { cpus } from 'node:os';

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function describeMachine(): string {
  return `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`;
}

/** Takes turns between two measurements of a rate, so that a busy moment slows both, and gives the medians. */
export function alternate(rounds: number, ours: () => number, theirs: () => number) {
  const pairs = Array.from({ length: rounds }, () => [ours(), theirs()]);
  return {
    ours: Math.round(median(pairs.map(([a]) => a))),
    theirs: Math.round(median(pairs.map(([, b]) => b))),
    ratio: Number(median(pairs.map(([a, b]) => a / b)).toFixed(2)),
  };
}
