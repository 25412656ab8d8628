import type { Color, GameRecord, Move, Position, State } from '@proj/fish-core';
import { type Budget, requireBudget } from './options.js';
import { reviewMove, reviewPlacement } from './review-choice.js';
import { isPlacement, type RecordedTurn, turnsOf } from './review-turns.js';

/** What the engine makes of one turn of a game. */
export interface TurnReview {
  /** The number of its event in the record, from 1. */
  readonly turn: number;
  /** Whose turn it was. */
  readonly color: Color;
  /** The state before the turn. */
  readonly state: State;
  /** The move that was made, or the position that was placed on. */
  readonly played: Move | Position;
  /** The best choice that the engine found, which may be the same one. */
  readonly best: Move | Position;
  /** By how many fish the played choice falls short of the best. It is never negative. */
  readonly loss: number;
  /** The mover's expected final margin over its best opponent after the played choice, in fish. */
  readonly score: number;
  /** `loss` and `score` are exact, and not estimates. */
  readonly exact: boolean;
}

/**
 * Yields a review of each placement and move of a game, in order, spending the budget on each. It
 * ends early if `shouldStop` returns true. Throws a `FishError` for a bad budget or an illegal event.
 *
 * @example
 * ```ts
 * import { classicBoard } from '@proj/fish-core';
 * import { playGame } from '@proj/fish-referee';
 * import { greedyStrategy } from '@proj/fish-strategy';
 * import { reviewGame } from '@proj/fish-strategy/engine';
 *
 * const { record } = await playGame([greedyStrategy(), greedyStrategy()], { board: classicBoard(1) });
 * const turns = [...reviewGame(record, { nodes: 1000 })];
 * console.log(turns.some(({ loss }) => loss > 2)); // => true
 * ```
 */
export function* reviewGame(record: GameRecord, budget: Budget): Generator<TurnReview, void> {
  requireBudget(budget);
  for (const turn of turnsOf(record)) {
    const review = reviewTurn(turn, budget);
    // A search that was cut short would be reported as if it had had its budget.
    if (budget.shouldStop?.()) return;
    yield review;
  }
}

/** Reviews one turn from `chooseTurns`. Throws a `FishError` for a bad budget or an illegal choice. */
export function reviewTurn(
  { turn, color, state, played, penguins }: RecordedTurn,
  budget: Budget,
): TurnReview {
  const { played: { score }, best: { choice: best }, loss, exact } = isPlacement(played)
    ? reviewPlacement(state, played, { ...budget, penguins })
    : reviewMove(state, played, budget);
  return { turn, color, state, played, best, loss, score, exact };
}

/** In fish. A smaller loss is within the error of the engine's estimates. */
const LEAST_MISTAKE = 1;

/**
 * Returns the turns that lost a fish or more, the worst first, and of equal ones the earliest. With
 * a colour, it returns only that player's.
 */
export function findMistakes(turns: Iterable<TurnReview>, color?: Color): TurnReview[] {
  return [...turns]
    .filter((turn) => turn.loss >= LEAST_MISTAKE && (color === undefined || turn.color === color))
    .sort((a, b) => b.loss - a.loss || a.turn - b.turn);
}
