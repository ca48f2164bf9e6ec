export interface Progress {
  shown: boolean;
  /** `fraction` runs from 0 to 1, and is left out while the size of the job is unknown. */
  update(text: string, fraction?: number): void;
}

/** Also the wait before the first drawing, so a short job shows no bar. */
const REDRAW_MS = 250;
const BAR_WIDTH = 24;
const WIPE = '\r\x1b[K';

interface Sample {
  seconds: number;
  fraction: number;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Goes by the latest quarter of the samples, since files are often sorted from easy to hard. */
function timeLeft(samples: Sample[]): string {
  const [then, now] = [samples[Math.floor((samples.length - 1) * 0.75)], samples[samples.length - 1]];
  if (samples.length < 6 || now.fraction <= then.fraction) return '';
  const pace = (now.seconds - then.seconds) / (now.fraction - then.fraction);
  return `, about ${duration((1 - now.fraction) * pace)} left`;
}

/**
 * Keeps a bar on standard error while `work` runs, if `wanted` and if that is a terminal, then wipes it.
 * cli-progress would not do: it ends by taking the cursor back to where it began, so that our summary would cover
 * what a pipeline has printed since. It also takes about 14 ms to load.
 */
export async function withProgress<Result>(
  wanted: boolean,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!wanted || !stderr.isTTY || process.env.TERM === 'dumb')
    return work({ shown: false, update: () => {} });

  const started = performance.now();
  const samples: Sample[] = [];
  let latest: { text: string; fraction?: number } = { text: 'Working' };

  const line = ({ text, fraction } = latest): string => {
    const seconds = (performance.now() - started) / 1000;
    if (fraction === undefined) return `${text}, ${duration(seconds)}`;
    samples.push({ seconds, fraction });
    const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    return `${bar} ${Math.floor(fraction * 100)}%  ${text}${timeLeft(samples)}`;
  };
  // The cursor is left at the start of the line, so whatever a pipeline prints next covers the bar.
  const timer = setInterval(
    () => stderr.write(`${WIPE}${line().slice(0, (stderr.columns || 80) - 1)}\r`),
    REDRAW_MS,
  );

  try {
    return await work({
      shown: true,
      update: (text, fraction) => {
        latest = { text, fraction: fraction && Math.min(fraction, 1) };
      },
    });
  } finally {
    clearInterval(timer);
    if (performance.now() - started >= REDRAW_MS) stderr.write(WIPE);
  }
}
