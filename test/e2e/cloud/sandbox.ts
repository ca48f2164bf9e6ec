import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { OFFLINE_AWS } from '../../support/offline-aws.js';
import type { Json, Resource } from './deployment.js';

/** An error as Step Functions sees it: a name to match, and a cause. */
export function namedError(name: string, cause: string) {
  return Object.assign(new Error(cause), { name });
}

/** One process that runs a function's bundle, with the template's environment and nothing of this one's. */
export class Sandbox {
  private readonly child: ChildProcess;

  constructor(
    private readonly fn: Resource,
    onLog: (line: string) => void,
    endpoint = OFFLINE_AWS.AWS_ENDPOINT_URL,
  ) {
    const { Handler, Environment, MemorySize } = fn.properties;
    const [file, name] = Handler.split('.');
    this.child = fork(
      join(import.meta.dirname, 'runtime.mjs'),
      [join(fn.code as string, `${file}.mjs`), name],
      {
        execArgv: ['--no-warnings', `--max-old-space-size=${Math.floor(MemorySize * 0.9)}`],
        env: { ...OFFLINE_AWS, AWS_ENDPOINT_URL: endpoint, ...Environment.Variables },
        silent: true,
      },
    );
    for (const input of [this.child.stdout, this.child.stderr]) {
      createInterface({ input: input as Readable }).on('line', onLog);
    }
  }

  get pid() {
    return this.child.pid;
  }

  get alive() {
    return this.child.connected && !this.child.killed;
  }

  invoke(event: Json, remainingMs = this.fn.properties.Timeout * 1000): Promise<Json> {
    return new Promise((resolve, reject) => {
      const died = () => reject(namedError('Runtime.ExitError', 'Runtime exited without providing a reason'));
      this.child.once('exit', died).once('message', ({ result, error }: Json) => {
        this.child.off('exit', died);
        if (error) reject(namedError(error.errorType, JSON.stringify(error)));
        else resolve(result ?? null);
      });
      this.child.send({ event, remainingMs });
    });
  }

  kill() {
    this.child.kill('SIGKILL');
  }
}
