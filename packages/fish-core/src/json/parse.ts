import { attempt, type Result } from '@proj/common/fish';
import { parseShape } from '@proj/common/schema';
import type { Board } from '../board.js';
import type { Action } from '../move.js';
import type { Position } from '../position.js';
import type { State } from '../state.js';
import { move, position, readBoard, readState } from './read.js';

/** Returns a JSON value as a position, or its problem. It never throws. */
export function parsePosition(value: unknown): Result<Position> {
  return parseShape(position, value);
}

/**
 * Returns a JSON value as a move or `false`, or its problem. It checks the shape alone, because
 * whether the action is legal depends on a state. It never throws.
 */
export function parseAction(value: unknown): Result<Action> {
  return value === false ? { ok: true, value } : parseShape(move, value);
}

/** Returns a JSON value as a board, padded to a rectangle, or its problem. It never throws. */
export function parseBoard(value: unknown): Result<Board> {
  return attempt(() => readBoard(value, []));
}

/**
 * Returns a JSON value as a state, or its problem. It accepts up to four players with any number of
 * penguins, and colours in any case. It never throws.
 *
 * @example
 * ```ts
 * import { parseState } from '@proj/fish-core';
 *
 * const parsed = parseState({ players: [{ color: 'Red', score: 0, places: [[0, 1]] }], board: [[1, 0]] });
 * if (!parsed.ok) console.log(parsed.error.message); // => players[0].places[0]: [0,1] is a hole
 * ```
 */
export function parseState(value: unknown): Result<State> {
  return attempt(() => readState(value, []));
}
