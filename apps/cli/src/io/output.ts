import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';
import { jsonLine } from '@proj/common';
import { blocking } from './blocking.js';
import { cannot, errorCode } from './exit.js';

const STDOUT = 1;
const STDERR = 2;
const LISTENER_CHECK_MILLISECONDS = 250;

/** Writes an answer to standard output, as a line. */
export function print(text: string): void {
  write(STDOUT, `${text}\n`);
}

/** Writes part of an answer to standard output, with no line end. */
export function printPart(text: string): void {
  write(STDOUT, text);
}

/** Writes a value as a line of JSON, with escapes for what could steer a terminal. */
export function printJson(value: unknown): void {
  print(jsonLine(value));
}

/** Writes a message to standard error, as a line. */
export function tell(text: string): void {
  write(STDERR, `${text}\n`);
}

/** Writes a prompt with no line end, where the person will see it even if the answers are saved. */
export function ask(text: string): void {
  write(fstatSync(STDOUT).isCharacterDevice() ? STDOUT : STDERR, text);
}

/**
 * Exits soon after the process that reads our answers has died, even if there is no answer to write
 * for a long time. Then a write of nothing fails on the sockets that Node gives to its children, and
 * the named pipes that we give to ours cannot be opened again.
 */
export function exitOnceUnheard(): void {
  const isPipe = fstatSync(STDOUT).isFIFO();
  setInterval(() => {
    try {
      if (!isPipe) writeSync(STDOUT, '');
      else closeSync(openSync('/dev/stdout', constants.O_WRONLY | constants.O_NONBLOCK));
    } catch (error) {
      if (errorCode(error) === (isPipe ? 'ENXIO' : 'EPIPE')) process.exit();
    }
  }, LISTENER_CHECK_MILLISECONDS).unref();
}

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  try {
    // A Windows console takes raw bytes in its own code page. Node's stream gives it Unicode.
    if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice()) {
      (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
      return;
    }
    for (let done = 0; done < bytes.length;) {
      done += blocking(() => writeSync(descriptor, bytes, done));
    }
  } catch (error) {
    // A message that cannot be written must not change the outcome.
    if (descriptor === STDERR) return;
    // Nobody is listening any more, as after `| head`.
    if (errorCode(error) === 'EPIPE') process.exit();
    throw cannot('write the answer', error);
  }
}
