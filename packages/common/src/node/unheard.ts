import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';
import { errorCode } from '../values.js';

const STDOUT = 1;
const LISTENER_CHECK_MILLISECONDS = 250;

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
