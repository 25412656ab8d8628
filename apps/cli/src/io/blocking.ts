import { errorCode } from '@proj/common';

const RETRY_MILLISECONDS = 2;

/**
 * Runs a synchronous read or write, waiting if the descriptor is a non-blocking one that is not
 * ready. Node's streams would do this too, but loading them is a large part of start-up.
 */
export function blocking<T>(operation: () => T): T {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}
