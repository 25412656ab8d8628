import type { Board } from '../board.js';
import type { Action } from '../move.js';
import type { Position } from '../position.js';
import { attempt, type Result } from '../problem.js';
import type { State } from '../state.js';
import { readAction, readBoard, readPosition, readState } from './read.js';

export function parsePosition(value: unknown): Result<Position> {
  return attempt(() => readPosition(value, []));
}

/** Checks the shape alone: whether the action is legal depends on a state. */
export function parseAction(value: unknown): Result<Action> {
  return attempt(() => readAction(value, []));
}

/** The board comes back padded to a rectangle. */
export function parseBoard(value: unknown): Result<Board> {
  return attempt(() => readBoard(value, []));
}

/** Accepts up to four players with any number of penguins, and colours in any case. */
export function parseState(value: unknown): Result<State> {
  return attempt(() => readState(value, []));
}
