import { fishAt, HOLE, walk } from './board.js';
import { Ice } from './ice.js';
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
import { type Problem, problem, raiseIfAny } from './problem.js';
import { endTurn, noPlayers, type Player, type State } from './state.js';

export type Move = readonly [from: Position, to: Position];

/** A move, or `false` for the skipped turn of a player that has none. */
export type Action = Move | false;

/** The tie-break: lowest from-row, then from-column, then to-row, then to-column. */
export function compareMoves(a: Move, b: Move): number {
  return comparePositions(a[0], b[0]) || comparePositions(a[1], b[1]);
}

/** Where a penguin on the tile `from` could go in one move: in direction order, nearest first. */
export function reachableFrom(state: State, from: Position): Position[] {
  const ice = new Ice(state);
  if (!ice.penguinAt(from)) raiseIfAny(ice.whyNotFree(from));
  return destinations(ice, from);
}

/** The first player's moves, in tie-break order. */
export function legalMoves(state: State): Move[] {
  const ice = new Ice(state);
  return (state.players[0]?.places ?? [])
    .flatMap((from) => destinations(ice, from).map((to): Move => [copyPosition(from), to]))
    .sort(compareMoves);
}

/** Why the first player may not make this move or skip, or `undefined` if it may. */
export function whyNotMove(state: State, action: Action): Problem | undefined {
  const [mover] = state.players;
  if (!mover) return noPlayers();
  const ice = new Ice(state);
  if (!action) return whyNotSkip(state, ice, mover);

  const [from, to] = action;
  const owner = ice.penguinAt(from);
  if (owner !== mover.color) {
    const place = formatPosition(from);
    const cause = owner ? `the penguin on ${place} is ${owner}` : `there is no penguin on ${place}`;
    return problem('not-your-penguin', `not your penguin: ${mover.color} is to move, and ${cause}`);
  }
  if (samePosition(from, to)) {
    return problem('not-a-straight-line', `the penguin must leave ${formatPosition(from)}`);
  }
  return ice.whyNotFree(to) ?? whyNoWay(ice, from, to);
}

/** Makes the first player's move, or with `false` skips it, and ends its turn. Throws if illegal. */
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

/** Whether nobody can move. Meaningful once the penguins are placed. */
export function isGameOver(state: State): boolean {
  const ice = new Ice(state);
  return !state.players.some((player) => canMove(ice, player));
}

function destinations(ice: Ice, from: Position): Position[] {
  return DIRECTIONS.flatMap((direction) => walk(from, direction, (at) => ice.isFree(at)));
}

function canMove(ice: Ice, { places }: Player): boolean {
  return places.some((place) =>
    DIRECTIONS.some((direction) => ice.isFree(neighbour(place, direction)))
  );
}

function whyNotSkip(state: State, ice: Ice, mover: Player): Problem | undefined {
  if (canMove(ice, mover)) {
    return problem('must-move', `${mover.color} has a move, and nobody may pass by choice`);
  }
  return isGameOver(state) ? problem('game-over', 'the game is over') : undefined;
}

function whyNoWay(ice: Ice, from: Position, to: Position): Problem | undefined {
  const route = `${formatPosition(from)} to ${formatPosition(to)}`;
  const direction = directionBetween(from, to);
  if (!direction) return problem('not-a-straight-line', `${route} is not a straight line`);

  let at = neighbour(from, direction);
  while (!samePosition(at, to) && ice.isFree(at)) at = neighbour(at, direction);
  if (ice.isFree(at)) return undefined;

  const penguin = ice.penguinAt(at);
  const obstacle = penguin ? `a ${penguin} penguin` : 'a hole';
  return problem('blocked', `${route} is blocked at ${formatPosition(at)} by ${obstacle}`);
}
