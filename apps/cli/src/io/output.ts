import { fstatSync, writeSync } from 'node:fs';
import { errorCode, jsonLine } from '@proj/common';
import { blocking } from './blocking.js';
import { cannot } from './exit.js';

const STDOUT = 1;
const STDERR = 2;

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
