import type { Weights } from '../src/engine/weights/weights.js';
import type { Game } from './game.js';
import { type Moment, replay } from './replay.js';

/** One position of a game. Its totals are by player, and in average tiles. */
export interface ValueSample {
  readonly inputs: Int32Array;
  readonly mover: number;
  /** What the evaluation counts without the network. */
  readonly secured: readonly number[];
  /** The final totals. A search gives only a margin, so with three or four players it has none. */
  readonly expected: readonly number[] | undefined;
  /** What follows says nothing of this position, as it is solved or the move was random. */
  readonly isCutOff: boolean;
  /** How much its error counts. With 0 it only leads to the targets of earlier positions. */
  readonly weight: number;
}

export function valueSamples(game: Game, weights: Weights): ValueSample[] {
  return replay(game, weights, sampleOf).filter((sample) => sample !== undefined);
}

function sampleOf({ turn, mover, evaluation, inspector }: Moment): ValueSample | undefined {
  const { sharedTiles, isDecided } = evaluation;
  // Until an opponent has placed, the network is not asked.
  if (sharedTiles === 0 && !isDecided) return undefined;
  const { inputs } = inspector.network();
  const secured = evaluation.secured.map((fish) => fish / inspector.meanFish);
  if (isDecided || !turn) {
    return { inputs, mover, secured, expected: secured, isCutOff: true, weight: 0 };
  }

  const isRandom = turn.instead !== undefined;
  if (secured.length > 2) {
    const weight = isRandom ? 0 : 1;
    return { inputs, mover, secured, expected: undefined, isCutOff: isRandom, weight };
  }
  const lead = turn.score / inspector.meanFish;
  return {
    inputs,
    mover,
    secured,
    expected: secured.map((_, player) => (player === mover ? lead : -lead) / 2),
    isCutOff: isRandom || turn.exact,
    // Errors count less in a duel that is as good as over.
    weight: 1 / (1 + (lead / 12) ** 2),
  };
}
