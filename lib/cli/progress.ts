import type { SingleBar } from 'cli-progress';
import { inert } from './terminal.js';

export interface Progress {
  shown: boolean;
  /** `fraction` runs from 0 to 1, and is left out while the size of the job is unknown. */
  update(text: string, fraction?: number): void;
}

/** A job that ends sooner shows no bar, and does not pay for loading one. */
const DELAY_MS = 300;
const BAR_WIDTH = 24;

function canShowProgress(): boolean {
  return process.stderr.isTTY === true && process.env.TERM !== 'dumb';
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function progressLine(text: string, fraction: number | undefined, seconds: number): string {
  if (fraction === undefined) return `${text}, ${duration(seconds)}`;
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const left = fraction > 0 && seconds > 1 ? `, about ${duration(seconds / fraction - seconds)} left` : '';
  return `${bar} ${Math.floor(fraction * 100)}%  ${text}${left}`;
}

/** Keeps a bar on standard error while `work` runs, if `wanted` and if that is a terminal, then wipes it. */
export async function withProgress<Result>(
  wanted: boolean,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  if (!wanted || !canShowProgress()) return work({ shown: false, update: () => {} });

  const started = performance.now();
  let latest: { text: string; fraction?: number } = { text: 'Working' };
  let bar: SingleBar | undefined;
  let over = false;
  const show = async (): Promise<void> => {
    const { SingleBar } = await import('cli-progress');
    if (over) return;
    const format = (): string =>
      inert(progressLine(latest.text, latest.fraction, (performance.now() - started) / 1000));
    // With `linewrap`, it cuts the line to fit and leaves the terminal's modes alone, which Ctrl-C cannot spoil.
    bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
    bar.start(1, 0);
  };
  const timer = setTimeout(show, DELAY_MS);

  try {
    return await work({
      shown: true,
      update: (text, fraction) => {
        latest = { text, fraction: fraction && Math.min(fraction, 1) };
      },
    });
  } finally {
    over = true;
    clearTimeout(timer);
    bar?.stop();
  }
}
