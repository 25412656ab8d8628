import { requireWhole } from '@proj/common/fish';
import type { Color } from '@proj/fish-core';
import { toHundredths } from './hundredths.js';
import { findMistakes, type TurnReview } from './review-game.js';
import { type GamePhase, phaseOf } from './review-phase.js';
import { type GameTurns, nameOf } from './review-turns.js';

/** The sums over some turns. */
export interface Losses {
  /** How many placements and moves were reviewed. */
  readonly turns: number;
  /** How many of them lost a fish or more. */
  readonly mistakes: number;
  /** The fish that all of them lost, mistakes or not. */
  readonly loss: number;
}

/** The sums over all the turns of one player. */
export interface PlayerLosses extends Losses {
  /** Its name in the records. */
  readonly name: string;
  /** How many games it played. One in which it had two seats counts twice. */
  readonly games: number;
  /** The same sums for each phase, in the order of play. */
  readonly phases: Readonly<Record<GamePhase, Losses>>;
}

/** One of the worst turns of several games. */
export interface Mistake extends TurnReview {
  /** That of its game. */
  readonly source: string;
  /** The name of the player. */
  readonly name: string;
  /** When in the game it was made. */
  readonly phase: GamePhase;
  /** How often the player made this mistake in this very state, from this game on. */
  readonly times: number;
}

/** Where players lose their fish, over several games. */
export interface ReviewSummary {
  /** How many games were reviewed. */
  readonly games: number;
  /** In the order of their names. */
  readonly players: readonly PlayerLosses[];
  /** The worst first, and of equal ones the earliest. */
  readonly worst: readonly Mistake[];
}

/** The options of `summariseReviews`. */
export interface SummaryOptions {
  /** How many of the worst mistakes to keep: 3 by default. */
  readonly worst?: number;
  /** The summary of earlier games, to go on from. */
  readonly earlier?: ReviewSummary;
}

const NONE: Losses = { turns: 0, mistakes: 0, loss: 0 };
const NO_PHASES = { placing: NONE, early: NONE, middle: NONE, late: NONE };

/**
 * Sums each player's losses by phase, and keeps the worst mistakes. It holds no game after it has
 * taken the next. Throws a `FishError` for a bad option.
 *
 * @example
 * ```ts
 * import { classicBoard } from '@proj/fish-core';
 * import { playGame } from '@proj/fish-referee';
 * import { greedyStrategy } from '@proj/fish-strategy';
 * import { chooseTurns, reviewTurn, summariseReviews } from '@proj/fish-strategy/engine';
 *
 * const players = ['ann', 'bo'].map((name) => ({ ...greedyStrategy(), name }));
 * const { record } = await playGame(players, { board: classicBoard(1) });
 * const reviews = [...chooseTurns([{ source: 'first', record }], 'bo')].map((game) => ({
 *   ...game,
 *   turns: game.turns.map((turn) => reviewTurn(turn, { nodes: 1000 })),
 * }));
 * console.log(summariseReviews(reviews).players[0]?.phases.placing.turns); // => 4
 * ```
 */
export function summariseReviews(
  reviews: Iterable<GameTurns<TurnReview>>,
  { worst: count = 3, earlier = { games: 0, players: [], worst: [] } }: SummaryOptions = {},
): ReviewSummary {
  requireWhole('worst', count, 0);
  let { games, worst } = earlier;
  const players = new Map(earlier.players.map((player) => [player.name, player]));
  for (const game of reviews) {
    if (game.colors.length > 0) games++;
    for (const color of game.colors) {
      const name = nameOf(game.record, color);
      const player = players.get(name) ?? { name, games: 0, ...NONE, phases: NO_PHASES };
      players.set(name, withSeat(player, game, color));
    }
    worst = withMistakes(worst, game).slice(0, count);
  }
  return { games, players: [...players.values()].sort((a, b) => a.name < b.name ? -1 : 1), worst };
}

function withSeat(player: PlayerLosses, game: GameTurns<TurnReview>, color: Color): PlayerLosses {
  const turns = game.turns.filter((turn) => turn.color === color);
  const phases = { ...player.phases };
  for (const turn of turns) {
    const phase = phaseOf(game.record, turn);
    phases[phase] = withTurn(phases[phase], turn);
  }
  return { ...player, ...turns.reduce(withTurn, player), games: player.games + 1, phases };
}

function withTurn({ turns, mistakes, loss }: Losses, turn: TurnReview): Losses {
  return {
    turns: turns + 1,
    mistakes: mistakes + findMistakes([turn]).length,
    loss: toHundredths(loss + turn.loss),
  };
}

/** Players without chance repeat whole games, and copies of one mistake would crowd out the rest. */
function withMistakes(worst: readonly Mistake[], game: GameTurns<TurnReview>): Mistake[] {
  const all = [...worst];
  for (const turn of findMistakes(game.turns)) {
    const { source, record } = game;
    const name = nameOf(record, turn.color);
    const known = worst.find((mistake) => mistake.name === name && isSameChoice(mistake, turn));
    if (known) all[worst.indexOf(known)] = { ...known, times: known.times + 1 };
    else all.push({ source, name, phase: phaseOf(record, turn), times: 1, ...turn });
  }
  return all.sort((a, b) => b.loss - a.loss);
}

function isSameChoice(a: TurnReview, b: TurnReview): boolean {
  return String(a.played) === String(b.played)
    && JSON.stringify(a.state) === JSON.stringify(b.state);
}
