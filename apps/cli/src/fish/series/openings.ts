import type { Result, State } from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import { attempt, raise, unwrap } from '@proj/fish-core/problems';
import { forEachInput } from '../inputs.js';

/** The states in a file, which has them one after another or in an array. */
export async function readOpenings(file: string): Promise<State[]> {
  const lists: State[][] = [];
  await forEachInput(file, { expects: 'one or more states', parse: parseStates }, (states) => {
    lists.push(states);
  });
  return lists.flat();
}

function parseStates(value: unknown): Result<State[]> {
  return attempt(() => {
    if (!isList(value)) return [unwrap(parseScene(value)).state];
    if (value.length === 0) raise('out-of-range', 'the array is empty; expected states');
    return value.map((item, index) => unwrap(parseScene(item), [index]).state);
  });
}

/** A board is an array too, and so is an input of `xstrategy`, but those start with numbers. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && typeof value.flat().at(0) !== 'number';
}
