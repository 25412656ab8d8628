import { attempt, unwrap } from '@proj/common/fish';
import type { Result, State } from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import { CommandError } from '../../io/exit.js';
import { announceWait } from '../../io/input.js';
import { readInputs } from '../inputs.js';

const EXPECTS = 'one or more states';

/** The states of a file, which has them one after another or in an array. Each is read when it is asked for. */
export async function readOpenings(file: string): Promise<Iterable<State>> {
  await announceWait(file, `JSON: ${EXPECTS}`);
  return statesIn(file);
}

function* statesIn(file: string): Generator<State> {
  const parse = (value: unknown): Result<unknown> => ({ ok: true, value });
  for (
    const { input, place } of readInputs(file, { expects: EXPECTS, parse, hasManyBoards: true })
  ) {
    const items = isList(input) ? input : [input];
    if (items.length === 0) throw new CommandError(`${place}the array is empty; expected states`);
    for (const [index, item] of items.entries()) {
      const scene = attempt(() => unwrap(parseScene(item), items === input ? [index] : []));
      if (!scene.ok) throw new CommandError(place + scene.error.message);
      yield scene.value.state;
    }
  }
}

/** A board is an array too, and so is an input of `xstrategy`, but those start with numbers. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && (value.length === 0 || value.flat().at(0) instanceof Object);
}
