import { isRecord } from '@proj/common';
import { attempt, raise, raiseIfAny, readShape, type Result, unwrap } from '@proj/common/fish';
import { anyArray, anyObject, wholeNumber } from '@proj/common/schema';
import { requireWithinLimit, uniformBoard } from '../board.js';
import { parseAction, parsePosition } from '../json/parse.js';
import { position, readBoard, readState } from '../json/read.js';
import type { Move } from '../move.js';
import { Occupancy } from '../occupancy.js';
import type { Position } from '../position.js';
import { newGame, type State } from '../state.js';

/** What a picture shows: a state, and what to point out in it. */
export interface Scene {
  /** The board, the penguins and the scores. */
  readonly state: State;
  /** A move to mark. It need not be legal. */
  readonly move?: Move;
  /** A tile to mark. */
  readonly focus?: Position;
}

type Fields = Partial<Record<string, unknown>>;

const DRAWABLE = 'a board, a state or the input of a harness';

/**
 * Returns the scene for a JSON value, or the problem with it. The value may be a board, a state, the
 * input of any harness, or an object with a `state`, such as a scene or a referee's notice. The move
 * of an `xtree` input may be illegal, since that is when a picture helps most. It never throws.
 */
export function parseScene(value: unknown): Result<Scene> {
  return attempt(() => {
    if (!Array.isArray(value)) return readObject(readShape(anyObject(DRAWABLE), value));
    const hasState = typeof value[0] === 'number' || isRecord(value[1]);
    return {
      state: hasState ? readState(value[1], [1]) : { players: [], board: readBoard(value, []) },
    };
  });
}

/** The objects that can be drawn, by their keys. */
const FORMS: readonly (readonly [keys: readonly string[], read: (fields: Fields) => Scene])[] = [
  [['state', 'from', 'to'], readMarkedState],
  [['row', 'column', 'fish', 'players'], readNewGame],
  [['players', 'board'], (fields) => ({ state: readState(fields, []) })],
  [['position', 'board'], readMarkedBoard],
  [['state'], readMarkedState],
];

/** Tries the forms with the greatest share of their keys first, so extra keys make no difference. */
function readObject(fields: Fields): Scene {
  const has = (key: string): boolean =>
    Array.isArray(fields[key]) ? fields[key].length > 0 : key in fields;
  const results = FORMS
    .map(([keys, read]) => ({ read, share: keys.filter(has).length / keys.length }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .map(({ read }) => attempt(() => read(fields)));
  const best = results.find(({ ok }) => ok) ?? results[0];
  if (best) return unwrap(best);
  raise('wrong-shape', `expected ${DRAWABLE}, got an object without "board", "state" or "row"`);
}

function readMarkedState(fields: Fields): Scene {
  const state = readState(fields.state, ['state']);
  if ('from' in fields || 'to' in fields) {
    const from = readShape(position, fields.from, ['from']);
    return { state, move: [from, readShape(position, fields.to, ['to'])] };
  }
  const [move, focus] = [parseAction(fields.move), parsePosition(fields.focus ?? fields.position)];
  return {
    state,
    ...(move.ok && move.value && { move: move.value }),
    ...(focus.ok && { focus: focus.value }),
  };
}

function readMarkedBoard(fields: Fields): Scene {
  const focus = readShape(position, fields.position, ['position']);
  const state = { players: [], board: readBoard(fields.board, ['board']) };
  raiseIfAny(new Occupancy(state).whyNotFree(focus), ['position']);
  return { state, focus };
}

function readNewGame(fields: Fields): Scene {
  const count = (key: string): number =>
    readShape(wholeNumber('a whole number, 1 or more', 1), fields[key], [key]);
  const size = { rows: count('row'), columns: count('column') };
  requireWithinLimit(size);
  const players = readShape(anyArray('an array of players'), fields.players, ['players']);
  return { state: newGame(uniformBoard({ ...size, fish: count('fish') }), players.length) };
}
