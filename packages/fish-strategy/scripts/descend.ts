import { mix32 } from '../src/engine/mix.js';
import type { Optimiser } from './optimiser.js';

const BATCH = 512;

/** The rate rises over this share of the training, since large first steps switch units off for good. */
const WARM_UP = 0.05;

/** This share of the samples is kept from the training, to measure the loss on. */
const HELD_OUT = 0.02;

export interface Model<Sample> {
  readonly optimiser: Optimiser;
  /** Returns the sample's loss and, if it is for learning, adds to the gradient. */
  lossOf(sample: Sample, isLearning: boolean): number;
  beforeEpoch?(): void;
}

/** The weights that a training came to, and their mean loss. */
export interface Fit {
  readonly weights: number[];
  readonly samples: number;
  readonly loss: number;
  readonly heldOutLoss: number;
}

/** Trains on shuffled batches, at a rate that falls to zero. */
export function descend<Sample>(
  model: Model<Sample>,
  samples: readonly Sample[],
  { epochs, rate }: { readonly epochs: number; readonly rate: number },
): Fit {
  const training = samples.slice(0, Math.floor(samples.length * (1 - HELD_OUT)));
  for (let epoch = 0; epoch < epochs; epoch++) {
    model.beforeEpoch?.();
    shuffle(training, epoch);
    training.forEach((sample, index) => {
      model.lossOf(sample, true);
      const done = (epoch + index / training.length) / epochs;
      if (index % BATCH === BATCH - 1) {
        model.optimiser.step(rate * Math.min(done / WARM_UP, 1 - done));
      }
    });
  }
  const meanLoss = (some: readonly Sample[]): number =>
    some.reduce((sum, sample) => sum + model.lossOf(sample, false), 0) / some.length;
  return {
    weights: model.optimiser.quantised(),
    samples: training.length,
    loss: meanLoss(training),
    heldOutLoss: meanLoss(samples.slice(training.length)),
  };
}

function shuffle(items: unknown[], seed: number): void {
  for (let index = items.length - 1; index > 0; index--) {
    const other = (mix32(mix32(seed) + index) >>> 0) % (index + 1);
    [items[index], items[other]] = [items[other], items[index]];
  }
}
