import type { Trainer } from '@proj/fish-engine/trainer';
import { locate } from '../src/engine/core/core.js';
import type { Weights } from '../src/engine/weights/weights.js';
import { descend, type Fit, type Model } from './descend.js';
import type { Game } from './game.js';
import { newTrainerModule, Optimiser } from './optimiser.js';
import { type ValueSample, valueSamples } from './value-samples.js';

const SCALE = newTrainerModule().NETWORK_SCALE.value;
const DECAY = 0.02;

export interface NetworkTraining {
  readonly epochs: number;
  readonly rate: number;
  /** As in TD(λ): how much of a position's target comes from later in the game. */
  readonly lambda: number;
}

export function untrainedNetwork(seats: number): number[] {
  const { initialWeights, memory } = newTrainerModule();
  const list = initialWeights(seats);
  return [...new Int32Array(...locate(memory.buffer, list))];
}

/** Fits the network further to these games, by weighted least squares. */
export function trainNetwork(
  games: Iterable<Game>,
  start: Weights,
  { epochs, rate, lambda }: NetworkTraining,
): Fit {
  const model = new NetworkModel(start);
  const teaching: number[] = [];
  for (const game of games) {
    for (const sample of valueSamples(game, start)) {
      const index = model.add(sample, lambda);
      if (sample.weight > 0) teaching.push(index);
    }
  }
  return descend(model, teaching, { epochs, rate });
}

/** Its samples are too many for objects, so the module keeps them and they go by their indices. */
export class NetworkModel implements Model<number> {
  readonly optimiser: Optimiser;
  private readonly trainer: Trainer;

  constructor({ seats, network }: Weights) {
    this.optimiser = new Optimiser(network, SCALE, DECAY);
    this.trainer = this.optimiser.module.newTrainer(seats, this.optimiser.handle);
  }

  add({ inputs, mover, secured, expected, isCutOff, weight }: ValueSample, lambda: number): number {
    const { optimiser: { module }, trainer } = this;
    new Int32Array(...locate(module.memory.buffer, module.inputs(trainer))).set(inputs);
    const later = isCutOff ? 0 : lambda;
    const index = module.addSample(trainer, inputs.length, secured.length, mover, weight, later);
    module.setSecured(trainer, index, ...forFour(secured));
    if (expected) module.setExpected(trainer, index, ...forFour(expected));
    return index;
  }

  beforeEpoch(): void {
    this.optimiser.module.setTargets(this.trainer);
  }

  lossOf(sample: number, isLearning: boolean): number {
    return this.optimiser.module.lossOf(this.trainer, sample, isLearning);
  }
}

function forFour(totals: readonly number[]): number[] {
  return [...totals, 0, 0].slice(0, 4);
}
