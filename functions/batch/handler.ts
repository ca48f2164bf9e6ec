import { Logger } from '@aws-lambda-powertools/logger';
import type { Context, SQSEvent } from 'aws-lambda';
import { publish } from '../../lib/batch/publish.js';
import { Run } from '../../lib/batch/run.js';
import { solveShard } from '../../lib/batch/solve-shard.js';
import { split } from '../../lib/batch/split.js';
import { S3Store } from '../../lib/storage/s3-store.js';
import type { ExecutionEndedEvent, StepEvent } from './events.js';
import { abandonedEvents, endedExecution, type FailedUpload, stepFailure } from './failures.js';

/** A step starts no more work with this little time left: enough for its slowest chunk, and its writes. */
const RESERVE_MS = { split: 20_000, solve: 5 * 60_000 };

const logger = new Logger({ serviceName: 'sudoku-batch' });
const store = new S3Store(process.env.BUCKET as string);

async function report({ upload, failure }: FailedUpload): Promise<void> {
  const run = new Run(store, upload);
  const summary = await run.fail(failure);
  logger.warn('Failure reported', { run: run.id, upload, failure, state: summary?.state ?? 'replaced' });
}

async function runStep(run: Run, event: StepEvent, context: Context): Promise<object> {
  const keeping = (reserve: number): { outOfTime(): boolean } => ({
    outOfTime: () => context.getRemainingTimeInMillis() < reserve,
  });
  switch (event.step) {
    case 'split': {
      const count = await split(run, keeping(RESERVE_MS.split));
      return { count, shards: Array.from({ length: count }, (_, shard) => shard) };
    }
    case 'solve':
      return solveShard(run, event.shard, keeping(RESERVE_MS.solve));
    case 'publish':
      return { state: (await publish(run))?.state ?? 'replaced' };
    case 'report':
      await report({ upload: event.upload, failure: stepFailure(event.error) });
      return {};
  }
}

export async function handler(
  event: StepEvent | ExecutionEndedEvent | SQSEvent,
  context: Context,
): Promise<object> {
  logger.addContext(context);
  if (!('step' in event)) {
    for (const failed of 'Records' in event ? abandonedEvents(event) : endedExecution(event))
      await report(failed);
    return {};
  }
  const run = new Run(store, event.upload);
  const fields = { ...event, run: run.id };
  try {
    const result = await runStep(run, event, context);
    logger.info('Step ended', { ...fields, result: { ...result, shards: undefined } });
    return result;
  } catch (error) {
    logger.error('Step failed', { ...fields, error });
    throw error;
  }
}
