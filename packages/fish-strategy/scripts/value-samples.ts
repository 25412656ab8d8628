import type { Game } from './game.js';
import { type Moment, replay } from './replay.js';

/** As in TD(λ): how much of a position's target comes from later in the game. */
const DUEL_LAMBDA = 0.5;
const CROWD_LAMBDA = 0.8;

/** One position of a game. Its lists are by seat, and in average tiles. */
export interface ValueSample {
  readonly indices: Uint8Array;
  readonly amounts: Float32Array;
  readonly phase: number;
  readonly mover: number;
  /** What the evaluation counts without the network. */
  readonly secured: readonly number[];
  /** In a duel, the final totals that the search expected. */
  readonly searched: readonly number[] | undefined;
  /** What follows says nothing of this position, as it is solved or the move was random. */
  readonly isCutOff: boolean;
  readonly weight: number;
  /** What the network should put out. */
  readonly target: number[];
}

export function valueSamples(game: Game): ValueSample[] {
  const samples = replay(game, sampleOf);
  const last = samples.findIndex(isDecided);
  return last < 0 ? samples : samples.slice(0, last + 1);
}

export function isTeaching({ indices, searched, isCutOff }: ValueSample): boolean {
  return indices.length > 0 && (searched !== undefined || !isCutOff);
}

/**
 * Sets the targets of one game to λ-returns, from its end backwards. A score is only a margin, so
 * with three or four players the network's own view of the later positions stands in for it.
 */
export function setTargets(
  history: readonly ValueSample[],
  predict: (sample: ValueSample) => Float64Array,
): void {
  // By player.
  const expected: number[] = [];
  for (const sample of history.toReversed()) {
    const { secured, searched, indices, mover, target } = sample;
    const outputs = searched || indices.length === 0 ? undefined : predict(sample);
    const lambda = searched ? DUEL_LAMBDA : CROWD_LAMBDA;
    const later = sample.isCutOff || expected.length === 0 ? 0 : lambda;
    for (let seat = 0; seat < secured.length; seat++) {
      const player = (mover + seat) % secured.length;
      const own = searched?.[seat] ?? secured[seat] + (outputs?.[seat] ?? 0);
      const returned = expected[player] ?? own;
      expected[player] = later * returned + (1 - later) * own;
      target[seat] = (searched ? expected[player] : returned) - secured[seat];
    }
  }
}

/** The inputs that are not 0. */
function sparse(inputs: Float64Array): Pick<ValueSample, 'indices' | 'amounts'> {
  const indices = Uint8Array.from(inputs.keys()).filter((index) => inputs[index] !== 0);
  return { indices, amounts: Float32Array.from(indices, (index) => inputs[index]) };
}

/** The phase is the number of shared tiles, once the penguins are placed. */
function isDecided({ phase }: { readonly phase: number }): boolean {
  return phase === 0;
}

function sampleOf({ turn, mover, evaluation, inspector: { meanFish } }: Moment): ValueSample {
  const { sharedTiles, phase, secured, inputs } = evaluation;
  const lead = turn.score / meanFish;
  const isDuel = secured.length === 2;
  // Errors count less early on, where the targets are noisy, and in games that are decided.
  const variance = (0.5 + sharedTiles / 48) ** 2 * (isDuel ? 1 + (lead / 12) ** 2 : 1);
  return {
    ...sparse(sharedTiles === 0 ? new Float64Array() : inputs),
    phase,
    mover,
    secured: secured.map((fish) => fish / meanFish),
    searched: isDuel ? [lead / 2, -lead / 2] : undefined,
    isCutOff: isDecided(evaluation) || turn.instead !== undefined || (isDuel && turn.exact),
    weight: 1 / variance,
    target: secured.map(() => 0),
  };
}
