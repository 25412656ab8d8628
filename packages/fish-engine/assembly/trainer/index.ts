// A module of its own, which fits one network to samples. `../../trainer.d.ts` describes its exports.
import { Ints } from '../support/slice';
import { Adam } from './adam';
import { RealNetwork } from './real-network';
import { Sample } from './sample';
import { Reals, sumLanes } from './vectors';

export { NETWORK_SCALE } from '../eval/network-layout';
export { initialWeights } from './initial-weights';

const MOST_INPUTS = 1024;

class Trainer {
  readonly network: RealNetwork;
  readonly samples: Sample[] = [];
  readonly inputs: Ints<i32> = Ints.zeroed<i32>(MOST_INPUTS);

  constructor(seats: i32, readonly optimiser: Adam) {
    this.network = new RealNetwork(seats, optimiser.weights);
  }
}

export function newOptimiser(count: i32, decay: f32): Adam {
  return new Adam(count, decay);
}

export function weights(optimiser: Adam): Reals {
  return optimiser.weights;
}

export function gradient(optimiser: Adam): Reals {
  return optimiser.gradient;
}

export function step(optimiser: Adam, rate: f32): void {
  optimiser.step(rate);
}

export function newTrainer(seats: i32, optimiser: Adam): Trainer {
  return new Trainer(seats, optimiser);
}

export function inputs(trainer: Trainer): Ints<i32> {
  return trainer.inputs;
}

export function addSample(
  trainer: Trainer,
  inputCount: i32,
  playerCount: i32,
  mover: i32,
  weight: f32,
  lambda: f32,
): i32 {
  const copy = Ints.zeroed<i16>(inputCount);
  for (let at = 0; at < inputCount; at++) copy[at] = trainer.inputs[at];
  return trainer.samples.push(new Sample(copy, playerCount, mover, weight, lambda)) - 1;
}

export function setSecured(trainer: Trainer, index: i32, a: f32, b: f32, c: f32, d: f32): void {
  trainer.samples[index].secured = f32x4(a, b, c, d);
}

export function setExpected(trainer: Trainer, index: i32, a: f32, b: f32, c: f32, d: f32): void {
  trainer.samples[index].expected = f32x4(a, b, c, d);
  trainer.samples[index].isExpected = true;
}

export function setTargets(trainer: Trainer): void {
  let later = f32x4.splat(0);
  for (let index = trainer.samples.length - 1; index >= 0; index--) {
    const sample = trainer.samples[index];
    const own = sample.isExpected
      ? sample.expected
      : f32x4.add(sample.secured, trainer.network.forward(sample));
    const mixed = f32x4.add(own, f32x4.mul(f32x4.sub(later, own), f32x4.splat(sample.lambda)));
    // The network learns nothing from its own view of the same position.
    sample.target = f32x4.sub(sample.isExpected ? mixed : later, sample.secured);
    later = mixed;
  }
}

export function lossOf(trainer: Trainer, index: i32, isLearning: bool): f32 {
  const sample = trainer.samples[index];
  const isSeated = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(sample.playerCount));
  const gaps = f32x4.sub(trainer.network.forward(sample), sample.target);
  // Only the differences between the players matter.
  const mean = sumLanes(v128.and(gaps, isSeated)) / f32(sample.playerCount);
  const errors = v128.and(f32x4.sub(gaps, f32x4.splat(mean)), isSeated);
  const slopes = f32x4.mul(errors, f32x4.splat(sample.weight));
  if (isLearning) trainer.network.backward(sample, slopes, trainer.optimiser.gradient);
  return sumLanes(f32x4.mul(slopes, errors));
}
