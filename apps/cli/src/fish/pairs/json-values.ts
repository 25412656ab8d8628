import { InputError, readJsonValues } from '@proj/input';
import { BOARD_LIMIT } from '../inputs.js';

export function jsonValuesIn(texts: Iterable<string>, source = ''): unknown[] {
  return Array.from(readJsonValues(texts, source, BOARD_LIMIT), ({ value }) => value);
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
