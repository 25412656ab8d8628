import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { errorCode } from '@proj/common';
import { blocking } from './blocking.js';
import { cannot, CommandError } from './exit.js';
import { tell } from './output.js';

const STDIN = 0;
export const CHUNK_BYTES = 64 * 1024;

export function isStandardInput(file: string | undefined): file is undefined | '-' {
  return file === undefined || file === '-';
}

/** What a message calls this input. */
export function nameOf(file: string | undefined): string {
  return isStandardInput(file) ? 'standard input' : file;
}

/** What a message about this input starts with. */
export function sourcePrefix(file: string | undefined): string {
  return isStandardInput(file) ? '' : `${file}: `;
}

/** Says what the command expects, if it is about to wait on a terminal. */
export async function announceWait(file: string | undefined, expects: string): Promise<void> {
  if (!isStandardInput(file) || !fstatSync(STDIN).isCharacterDevice()) return;
  const { isatty } = await import('node:tty');
  if (isatty(STDIN)) tell(`Waiting for ${expects}\nEnd with Ctrl-D, or see --help.`);
}

/** The bytes of a file, or of standard input for `-` or no name, as they arrive. */
export function* readChunks(file: string | undefined): Generator<Buffer> {
  let descriptor = STDIN;
  try {
    if (!isStandardInput(file)) descriptor = openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length; (length = blocking(() => readSync(descriptor, buffer))) > 0;) {
      yield Buffer.from(buffer.subarray(0, length));
    }
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === 'EOF') return;
    throw cannot(`read ${nameOf(file)}`, error);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

/** As `readChunks`, but throws once more than this many MiB have arrived. */
export function* readChunksUpTo(file: string | undefined, mebibytes: number): Generator<Buffer> {
  let bytes = 0;
  for (const chunk of readChunks(file)) {
    bytes += chunk.length;
    if (bytes > mebibytes * 2 ** 20) {
      throw new CommandError(
        `${sourcePrefix(file)}the input is past the limit of ${mebibytes} MiB`,
      );
    }
    yield chunk;
  }
}
