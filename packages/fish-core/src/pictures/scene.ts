import {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  readUncheckedMove,
  xrefStart,
} from '../json/harness-input.js';
import { parseBoard, parseState } from '../json/parse.js';
import { isRecord, readShape, record } from '../json/shape.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { attempt, raise, type Result } from '../problem.js';
import type { State } from '../state.js';

/** What a picture shows: a state, and what to point out in it. */
export interface Scene {
  readonly state: State;
  readonly move?: Move;
  readonly focus?: Position;
}

const DRAWABLE = 'a board, a state or the input of a harness';

/**
 * The scene for a board, a state, or the input of any harness, told apart by its shape. The move of
 * an `xtree` input may be illegal, since that is when a picture helps most.
 */
export function parseScene(value: unknown): Result<Scene> {
  if (Array.isArray(value)) {
    return isRecord(value[1])
      ? mapResult(parseXstrategyInput(value), ([, state]) => ({ state }))
      : mapResult(parseBoard(value), (board) => ({ state: { players: [], board } }));
  }
  const has = (key: string): boolean => isRecord(value) && key in value;
  if (has('state')) {
    return mapResult(attempt(() => readUncheckedMove(value)), ({ state, from, to }) => ({
      state,
      move: [from, to],
    }));
  }
  if (has('position')) {
    return mapResult(parseXboardInput(value), ({ board, position }) => ({
      state: { players: [], board },
      focus: position,
    }));
  }
  if (has('board')) return mapResult(parseState(value), (state) => ({ state }));
  if (has('row')) return mapResult(parseXrefInput(value), (input) => ({ state: xrefStart(input) }));
  return attempt(() => {
    readShape(record(DRAWABLE), value, []);
    return raise(
      'wrong-shape',
      `expected ${DRAWABLE}, got an object without "board", "state" or "row"`,
    );
  });
}

function mapResult<T>(result: Result<T>, toScene: (value: T) => Scene): Result<Scene> {
  return result.ok ? { ok: true, value: toScene(result.value) } : result;
}
