import { mix32 } from '../src/engine/mix.js';
import type { Adam } from './adam.js';

const BATCH = 256;

/** This share of the samples is kept from the training, to measure the loss on. */
const HELD_OUT = 0.04;

/** Fewer would give weights that are worse than useless. */
const FEWEST_SAMPLES = 10_000;

export interface Model<Sample> {
  readonly optimiser: Adam;
  /** Returns the sample's loss and, if it is for learning, adds to the gradient. */
  lossOf(sample: Sample, isLearning: boolean): number;
  beforeEpoch?(): void;
}

/** Trains on shuffled batches at a rate that falls to zero, and reports each epoch's loss. */
export function descend<Sample>(
  model: Model<Sample>,
  samples: readonly Sample[],
  { epochs, rate }: { readonly epochs: number; readonly rate: number },
): void {
  if (samples.length < FEWEST_SAMPLES) {
    throw new Error(
      `expected games with at least ${FEWEST_SAMPLES} positions, got ${samples.length}`,
    );
  }
  const training = samples.slice(0, Math.floor(samples.length * (1 - HELD_OUT)));
  const heldOut = samples.slice(training.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    model.beforeEpoch?.();
    shuffle(training, epoch);
    let loss = 0;
    training.forEach((sample, index) => {
      loss += model.lossOf(sample, true);
      const done = (epoch + index / training.length) / epochs;
      if (index % BATCH === BATCH - 1) model.optimiser.step(rate * (1 - done));
    });
    const heldOutLoss = heldOut.reduce((sum, sample) => sum + model.lossOf(sample, false), 0);
    const means = [loss / training.length, heldOutLoss / heldOut.length].map((x) => x.toFixed(4));
    console.log(`epoch ${epoch + 1}: loss ${means[0]} on ${training.length}, ${means[1]} held out`);
  }
}

function shuffle(items: unknown[], seed: number): void {
  for (let index = items.length - 1, random = seed; index > 0; index--) {
    random = mix32(random);
    const other = (random >>> 0) % (index + 1);
    [items[index], items[other]] = [items[other], items[index]];
  }
}
