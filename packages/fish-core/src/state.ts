import { problem } from '@proj/common';
import { type Problem, raise, requireWhole } from '@proj/common/fish';
import { type Board, HOLE, padBoard } from './board.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './limits.js';
import { copyPosition, type Position } from './position.js';
import { requireShape } from './shape.js';

/** The colours in the order that players take them, youngest first. */
export const COLORS = Object.freeze(['red', 'white', 'brown', 'black'] as const);

/** What tells the players apart. */
export type Color = (typeof COLORS)[number];

/** A player, as a state holds it. */
export interface Player {
  /** No two players of a state have the same one. */
  readonly color: Color;
  /** The fish of the tiles that its penguins have left. */
  readonly score: number;
  /** Where its penguins stand. */
  readonly places: readonly Position[];
}

/**
 * The rules of the board game: penguins are placed only on one-fish tiles, and at the end each
 * player also gets the fish under its penguins.
 */
export type Rules = 'classic';

/** Whether the players are placing their penguins, or moving them. */
export type Phase = 'placing' | 'moving';

/** A game at one moment, as plain data in the shape of its JSON. */
export interface State {
  /** In order of play. The first is to move. */
  readonly players: readonly Player[];
  /** The tiles that are left. */
  readonly board: Board;
  /** Absent under the course rules, which are the default. */
  readonly rules?: Rules;
  /** Only on a state that a player is handed. It is not enumerable, so no JSON or copy has it. */
  readonly phase?: Phase;
}

/**
 * Returns the state with its `phase`, for a referee to hand to a player. After an elimination, the
 * penguins alone may not tell it.
 */
export function withPhase(state: State, phase: Phase): State {
  return Object.defineProperty({ ...state }, 'phase', { value: phase });
}

/**
 * Returns how many penguins each player has in a game that starts with this many players. Throws a
 * `FishError` unless there are two to four.
 */
export function penguinsPerPlayer(playerCount: number): number {
  requireWhole('playerCount', playerCount, MIN_PLAYERS, MAX_PLAYERS);
  return 6 - playerCount;
}

/**
 * Returns the state before any penguin is placed, under the course rules unless `rules` is given.
 * Throws a `FishError` unless there are two to four players, and room for their penguins.
 *
 * @example
 * ```ts
 * import { classicBoard, legalPlacements, newGame } from '@proj/fish-core';
 *
 * const state = newGame(classicBoard(1), 2, 'classic');
 * console.log(legalPlacements(state).length); // => 30
 * ```
 */
export function newGame(board: Board, playerCount: number, rules?: Rules): State {
  const penguins = playerCount * penguinsPerPlayer(playerCount);
  const tiles = board.flat().filter((fish) => isStartingTile(fish, rules)).length;
  if (tiles < penguins) {
    const kind = rules === 'classic' ? 'one-fish tiles' : 'tiles';
    raise(
      'board-too-small',
      `${playerCount} players need ${penguins} ${kind}, and the board has ${tiles}`,
    );
  }
  return {
    players: COLORS.slice(0, playerCount).map((color) => ({ color, score: 0, places: [] })),
    board: padBoard(board),
    ...(rules === 'classic' && { rules }),
  };
}

/** Whether a penguin may be placed on a free tile with this many fish. */
export function isStartingTile(fish: number, rules: Rules | undefined): boolean {
  return rules === 'classic' ? fish === 1 : fish !== HOLE;
}

/**
 * Returns the state without a player and its penguins. Their tiles stay. Throws a `FishError` if no
 * player has that colour.
 */
export function removePlayer(state: State, color: Color): State {
  requireShape(state);
  const players = state.players.filter((player) => player.color !== color);
  if (players.length === state.players.length) raise('no-such-player', `${color} is not playing`);
  return copyState({ ...state, players });
}

export function copyState(state: State): { players: Player[]; board: number[][]; rules?: Rules } {
  requireShape(state);
  return {
    players: state.players.map(({ color, score, places }) => ({
      color,
      score,
      places: places.map(copyPosition),
    })),
    board: padBoard(state.board),
    ...(state.rules === 'classic' && { rules: state.rules }),
  };
}

/** A copy of the state in which the mover, changed by `change`, has gone to the end of the line. */
export function endTurn(
  state: State,
  change: (mover: Player) => Player,
): ReturnType<typeof copyState> {
  const copy = copyState(state);
  copy.players.push(...copy.players.splice(0, 1).map(change));
  return copy;
}

export function noPlayers(): Problem {
  return problem('no-such-player', 'there are no players');
}
