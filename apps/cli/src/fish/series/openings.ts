import { attempt, raise, unwrap } from '@proj/common/fish';
import type { Result, State } from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import type { Openings } from '@proj/fish-referee';
import { createHash } from 'node:crypto';
import { forEachInput } from '../inputs.js';

export interface OpeningsFile extends Openings {
  /** Of the JSON of an array of all the file's states. Settings files hold it. */
  readonly digest: string;
}

/**
 * The first `needed` states of a file, which has them one after another or in an array. Each is kept
 * as text until its game, because a state may take a hundred times the memory.
 */
export async function readOpenings(file: string, needed: number): Promise<OpeningsFile> {
  const texts: string[] = [];
  const hash = createHash('sha256');
  let count = 0;
  const add = (value: unknown, path: number[]): void => {
    hash.update(count++ === 0 ? '[' : ',').update(JSON.stringify(stateIn(value, path)));
    if (count <= needed) texts.push(JSON.stringify(value));
  };
  const addAll = (value: unknown): void => {
    if (!isList(value)) add(value, []);
    else if (value.length === 0) raise('out-of-range', 'the array is empty; expected states');
    else for (const [index, item] of value.entries()) add(item, [index]);
  };
  const parse = (value: unknown): Result<void> =>
    attempt(() => {
      addAll(value);
    });
  await forEachInput(
    file,
    { expects: 'one or more states', parse, hasManyBoards: true },
    () => undefined,
  );
  return {
    length: texts.length,
    at: (index) => stateIn(JSON.parse(texts[index] ?? 'null'), []),
    digest: hash.update(']').digest('hex'),
  };
}

function stateIn(value: unknown, path: number[]): State {
  return unwrap(parseScene(value), path).state;
}

/** A board is an array too, and so is an input of `xstrategy`, but those start with numbers. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && (value.length === 0 || value.flat().at(0) instanceof Object);
}
