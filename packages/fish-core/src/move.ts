import { problem } from '@proj/common';
import { type Problem, raiseIfAny } from '@proj/common/fish';
import { fishAt, HOLE, walk } from './board.js';
import { Occupancy } from './occupancy.js';
import {
  comparePositions,
  copyPosition,
  directionBetween,
  DIRECTIONS,
  formatPosition,
  neighbour,
  type Position,
  samePosition,
} from './position.js';
import { requireShape } from './shape.js';
import { endTurn, noPlayers, type Player, type State } from './state.js';

/** A penguin's slide from one tile to another. */
export type Move = readonly [from: Position, to: Position];

/** A move, or `false` for the skipped turn of a player that has none. */
export type Action = Move | false;

/**
 * Compares two moves for `sort`, in tie-break order: the lowest from-row comes first, then the
 * lowest from-column, to-row and to-column.
 */
export function compareMoves(a: Move, b: Move): number {
  return comparePositions(a[0], b[0]) || comparePositions(a[1], b[1]);
}

/**
 * Returns the tiles that a penguin on `from` could reach in one move, in direction order and
 * nearest first. Throws a `FishError` if there is no tile at `from`.
 */
export function reachableFrom(state: State, from: Position): Position[] {
  const occupancy = new Occupancy(state);
  if (!occupancy.penguinAt(from)) raiseIfAny(occupancy.whyNotFree(from));
  return destinations(occupancy, from);
}

/** Returns the first player's moves, in tie-break order. There are none if it is stuck. */
export function legalMoves(state: State): Move[] {
  const occupancy = new Occupancy(state);
  return (state.players[0]?.places ?? [])
    .flatMap((from) => destinations(occupancy, from).map((to): Move => [copyPosition(from), to]))
    .sort(compareMoves);
}

/** Returns why the first player may not make this move or skip, or `undefined` if it may. */
export function whyNotMove(state: State, action: Action): Problem | undefined {
  requireShape(state);
  const [mover] = state.players;
  if (!mover) return noPlayers();
  const occupancy = new Occupancy(state);
  if (!action) return whyNotSkip(state, occupancy, mover);

  const [from, to] = action;
  const owner = occupancy.penguinAt(from);
  if (owner !== mover.color) {
    const place = formatPosition(from);
    const cause = owner ? `the penguin on ${place} is ${owner}` : `there is no penguin on ${place}`;
    return problem('not-your-penguin', `not your penguin: ${mover.color} is to move, and ${cause}`);
  }
  if (samePosition(from, to)) {
    return problem('not-a-straight-line', `the penguin must leave ${formatPosition(from)}`);
  }
  return occupancy.whyNotFree(to) ?? whyNoWay(occupancy, from, to);
}

/**
 * Returns the state after the first player's move, or with `false` after its skipped turn. The
 * mover goes to the end of `players`. Throws a `FishError` if the action is illegal.
 *
 * @example
 * ```ts
 * import { applyMove, legalMoves, type State } from '@proj/fish-core';
 *
 * const state: State = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board: [[3], [1]] };
 * const { players, board } = applyMove(state, legalMoves(state)[0] ?? false);
 * console.log(players[0]?.score, board); // => 3 [ [ 0 ], [ 1 ] ]
 * ```
 */
export function applyMove(state: State, action: Action): State {
  raiseIfAny(whyNotMove(state, action));
  if (!action) return endTurn(state, (mover) => mover);
  const [from, to] = action;
  const next = endTurn(state, ({ color, score, places }) => ({
    color,
    score: score + fishAt(state.board, from),
    places: places.map((place) => (samePosition(place, from) ? copyPosition(to) : place)),
  }));
  next.board[from[0]]?.splice(from[1], 1, HOLE);
  return next;
}

/** Returns whether nobody can move. That ends the game only once the penguins are placed. */
export function isGameOver(state: State): boolean {
  const occupancy = new Occupancy(state);
  return !state.players.some((player) => canMove(occupancy, player));
}

function destinations(occupancy: Occupancy, from: Position): Position[] {
  return DIRECTIONS.flatMap((direction) => walk(from, direction, (at) => occupancy.isFree(at)));
}

function canMove(occupancy: Occupancy, { places }: Player): boolean {
  return places.some((place) =>
    DIRECTIONS.some((direction) => occupancy.isFree(neighbour(place, direction)))
  );
}

function whyNotSkip(state: State, occupancy: Occupancy, mover: Player): Problem | undefined {
  if (canMove(occupancy, mover)) {
    return problem('must-move', `${mover.color} has a move, and nobody may pass by choice`);
  }
  return isGameOver(state) ? problem('game-over', 'the game is over') : undefined;
}

function whyNoWay(occupancy: Occupancy, from: Position, to: Position): Problem | undefined {
  const route = `${formatPosition(from)} to ${formatPosition(to)}`;
  const direction = directionBetween(from, to);
  if (!direction) return problem('not-a-straight-line', `${route} is not a straight line`);

  let at = neighbour(from, direction);
  while (!samePosition(at, to) && occupancy.isFree(at)) at = neighbour(at, direction);
  if (occupancy.isFree(at)) return undefined;

  const penguin = occupancy.penguinAt(at);
  const obstacle = penguin ? `a ${penguin} penguin` : 'a hole';
  return problem('blocked', `${route} is blocked at ${formatPosition(at)} by ${obstacle}`);
}
