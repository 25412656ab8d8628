import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, openSync, unlink, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Calls `start` with a nameless file that holds the input, as a shell's `<` would give. A program
 * that opens `/dev/stdin` would wait for ever on a pipe that has been closed. `start` is
 * given no file if none can be written, as on a full disk.
 */
export function withInputFile<T>(input: string, start: (descriptor?: number) => T): T {
  const path = join(tmpdir(), `fish-input-${randomUUID()}`);
  let descriptor: number | undefined;
  try {
    writeFileSync(path, input, { flag: 'wx', mode: 0o600 });
    descriptor = openSync(path, 'r');
    unlinkSync(path);
    // Nobody can find it now, and the command may switch to another user.
    fchmodSync(descriptor, 0o444);
  } catch {
    // The caller uses a pipe, and any part that was written goes.
    unlink(path, () => undefined);
  }
  try {
    return start(descriptor);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
