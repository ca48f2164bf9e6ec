import { getSystemErrorMap } from 'node:util';

/** Something the user can put right. Its message is all that they are shown. */
export class Failure extends Error {}

/** Whoever read our output has seen enough, as `head` does. */
export class ClosedPipe extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** `Cannot write x.csv: no space left on device.`, in place of Node's wording, which names system calls. */
export function cannot(action: string, error: unknown): Failure {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message.replace(/\.$/, '');
  return new Failure(`Cannot ${action}: ${reason}.`, { cause: error });
}
