import {
  applyMove,
  isGameOver,
  legalPlacements,
  penguinsPerPlayer,
  placePenguin,
} from '@proj/fish-core';
import { COLORS, type State, type Strategy } from '@proj/fish-core';
import { arbitraryState, type StateConstraints } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';

/** States under either set of rules, with scores close enough for the result to be open. */
export function arbitraryGame(constraints: StateConstraints): fc.Arbitrary<State> {
  return fc.tuple(arbitraryState(constraints), fc.boolean()).map(([state, isClassic]) => ({
    board: state.board,
    players: state.players.map((player) => ({ ...player, score: player.score % 4 })),
    ...(isClassic && { rules: 'classic' as const }),
  }));
}

/** The same state with only its first free tiles left. */
export function withFreeTiles(state: State, count: number): State {
  const board = state.board.map((row) => [...row]);
  const free = legalPlacements({ board, players: state.players });
  for (const [row, column] of free.slice(count)) board[row][column] = 0;
  return { ...state, board };
}

/** Plays a new game to its end. The strategies are in the order of the colours. */
export function playGame(start: State, strategies: readonly Strategy[]): State {
  const inTurn = ({ players }: State) => strategies[COLORS.indexOf(players[0].color)];
  let state = start;
  while (state.players[0].places.length < penguinsPerPlayer(strategies.length)) {
    state = placePenguin(state, inTurn(state).place(state));
  }
  return playOut(state, (current) => inTurn(current).move(current));
}

/** Plays the moves of a game to its end. */
export function playOut(start: State, move: Strategy['move']): State {
  let state = start;
  while (!isGameOver(state)) state = applyMove(state, move(state));
  return state;
}
