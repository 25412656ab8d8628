import type { Board, GameRecord } from '@proj/fish-core';
import { isPlacement, type RecordedTurn } from './review-turns.js';

/**
 * A part of a game. A move is `early` until a third of the game's fish have left the board, and
 * `late` once two thirds have. The fish that an `opening` has already scored count as gone.
 */
export type GamePhase = 'placing' | 'early' | 'middle' | 'late';

/** By fish and not by turns, so that a game that was cut short or began late is divided as any other. */
export function phaseOf(
  { board, opening }: GameRecord,
  { state, played }: Pick<RecordedTurn, 'state' | 'played'>,
): GamePhase {
  if (isPlacement(played)) return 'placing';
  const all = fishOn(board) + sum(opening?.players.map(({ score }) => score) ?? []);
  const gone = all - fishOn(state.board);
  return 3 * gone < all ? 'early' : 3 * gone < 2 * all ? 'middle' : 'late';
}

function fishOn(board: Board): number {
  return sum(board.map(sum));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
