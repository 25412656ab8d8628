import { readJsonValues } from '@proj/input';
import { BOARD_LIMIT } from '../inputs.js';

export function jsonValuesIn(texts: Iterable<string>, source = ''): unknown[] {
  return Array.from(readJsonValues(texts, source, BOARD_LIMIT), ({ value }) => value);
}
