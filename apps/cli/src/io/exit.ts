import { errorCode, messageOf } from '@proj/common';
import { InputError } from '@proj/input';

/** A check found a difference or a problem, or time ran out. */
export const EXIT_PROBLEM = 1;
/** The input or the usage was bad. */
export const EXIT_BAD_INPUT = 2;

/** Ends a command with one message and no stack trace. */
export class CommandError extends InputError {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT_BAD_INPUT) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Returns bad input as a value, for callers that go on after it. */
export function orError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const CAUSES = new Map<unknown, string>([
  ['ENOENT', 'no such file or folder'],
  ['EISDIR', 'it is a folder, not a file'],
  ['ENOTDIR', 'it is not a folder'],
  ['EACCES', 'permission denied'],
  ['EEXIST', 'a file of that name is in the way'],
  ['EADDRINUSE', 'the port is in use'],
  ['EADDRNOTAVAIL', 'the address is not available on this machine'],
  ['ECONNREFUSED', 'no server is listening there'],
  ['ENOTFOUND', 'no such host'],
  ['EMFILE', 'too many files or sockets are open'],
  ['EFBIG', 'it is past the limit on the size of a file'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EROFS', 'the file system is read-only'],
  ['ENOSPC', 'no space is left on the device'],
]);

/** A system error as the user should hear of it: `cannot read a.json: permission denied`. */
export function cannot(action: string, error: unknown, exitCode?: number): CommandError {
  const fallback = messageOf(error);
  return new CommandError(
    `cannot ${action}: ${CAUSES.get(errorCode(error)) ?? fallback}`,
    exitCode,
  );
}
