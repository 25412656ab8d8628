import { isRecord } from '@proj/common';
import { attempt, raise, type Result, unwrap } from '@proj/common/fish';
import {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  readUncheckedMove,
  xrefStart,
} from '../json/harness-input.js';
import { identifyHarness, wholeMatch } from '../json/identify.js';
import { parseAction, parsePosition } from '../json/parse.js';
import { readBoard, readState } from '../json/read.js';
import { expected } from '../json/shape.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { State } from '../state.js';

/** What a picture shows: a state, and what to point out in it. */
export interface Scene {
  /** The board, the penguins and the scores. */
  readonly state: State;
  /** A move to mark. It need not be legal. */
  readonly move?: Move;
  /** A tile to mark. */
  readonly focus?: Position;
}

const DRAWABLE = 'a board, a state or the input of a harness';

/**
 * Returns the scene for a JSON value, or the problem with it. The value may be a board, a state, the
 * input of any harness, or an object with a `state`, such as a scene or a referee's notice. The move
 * of an `xtree` input may be illegal, since that is when a picture helps most. It never throws.
 */
export function parseScene(value: unknown): Result<Scene> {
  return attempt(() => (isRecord(value) && isScene(value) ? readScene(value) : readInput(value)));
}

/** With a `from` or a `to`, it is an `xtree` input that lacks the other. */
function isScene(object: Readonly<Record<string, unknown>>): boolean {
  return isRecord(object.state) && !('from' in object || 'to' in object) && !wholeMatch(object);
}

function readScene(object: Readonly<Record<string, unknown>>): Scene {
  const [move, focus] = [parseAction(object.move), parsePosition(object.focus ?? object.position)];
  return {
    state: readState(object.state, ['state']),
    ...(move.ok && move.value && { move: move.value }),
    ...(focus.ok && { focus: focus.value }),
  };
}

function readInput(value: unknown): Scene {
  switch (identifyHarness(value)) {
    case 'xtree': {
      const { state, from, to } = readUncheckedMove(value);
      return { state, move: [from, to] };
    }
    case 'xstrategy':
      return { state: unwrap(parseXstrategyInput(value))[1] };
    case 'xboard': {
      const { board, position } = unwrap(parseXboardInput(value));
      return { state: { players: [], board }, focus: position };
    }
    case 'xstate':
      return { state: readState(value, []) };
    case 'xref':
      return { state: xrefStart(unwrap(parseXrefInput(value))) };
    case undefined:
      if (Array.isArray(value)) return { state: { players: [], board: readBoard(value, []) } };
      if (!isRecord(value)) raise('wrong-shape', expected(DRAWABLE)({ input: value }));
      raise('wrong-shape', `expected ${DRAWABLE}, got an object without "board", "state" or "row"`);
  }
}
