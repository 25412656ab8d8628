import { type Board, HOLE, padBoard } from './board.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './limits.js';
import { copyPosition, type Position } from './position.js';
import { type Problem, problem, raise, requireWhole } from './problem.js';

/** The colours in the order that players take them, youngest first. */
export const COLORS = Object.freeze(['red', 'white', 'brown', 'black'] as const);

export type Color = (typeof COLORS)[number];

export interface Player {
  readonly color: Color;
  readonly score: number;
  readonly places: readonly Position[];
}

/** Plain data in the shape of its JSON. The first player is to move. */
export interface State {
  readonly players: readonly Player[];
  readonly board: Board;
}

/** How many penguins each player has in a game that starts with this many players. */
export function penguinsPerPlayer(playerCount: number): number {
  requireWhole('playerCount', playerCount, MIN_PLAYERS, MAX_PLAYERS);
  return 6 - playerCount;
}

/** The state before any penguin is placed. Throws if the penguins would not fit. */
export function newGame(board: Board, playerCount: number): State {
  const penguins = playerCount * penguinsPerPlayer(playerCount);
  const tiles = board.flat().filter((fish) => fish !== HOLE).length;
  if (tiles < penguins) {
    raise(
      'board-too-small',
      `${playerCount} players need ${penguins} tiles, and the board has ${tiles}`,
    );
  }
  return {
    players: COLORS.slice(0, playerCount).map((color) => ({ color, score: 0, places: [] })),
    board: padBoard(board),
  };
}

/** Takes a player and its penguins out of the game. Their tiles stay. */
export function removePlayer(state: State, color: Color): State {
  const players = state.players.filter((player) => player.color !== color);
  if (players.length === state.players.length) raise('no-such-player', `${color} is not playing`);
  return copyState({ players, board: state.board });
}

export function copyState(state: State): { players: Player[]; board: number[][] } {
  return {
    players: state.players.map(({ color, score, places }) => ({
      color,
      score,
      places: places.map(copyPosition),
    })),
    board: padBoard(state.board),
  };
}

/** A copy of the state in which the mover, changed by `change`, has gone to the end of the line. */
export function endTurn(
  state: State,
  change: (mover: Player) => Player,
): ReturnType<typeof copyState> {
  const { players, board } = copyState(state);
  return { players: [...players.slice(1), ...players.slice(0, 1).map(change)], board };
}

export function noPlayers(): Problem {
  return problem('no-such-player', 'there are no players');
}
