import type { Constant, Handle, List } from './index.js';

/** The compiled trainer, in base 64. It frees nothing, so each fit takes an instance of its own. */
export const BINARY: string;

/** Laid out as a `List`, of real numbers of 32 bits. */
export type Reals = Handle<'reals'>;

export type Optimiser = Handle<'optimiser'>;
export type Trainer = Handle<'trainer'>;

export interface TrainerExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly NETWORK_SCALE: Constant;
  /** The network that the training starts from, as the engine takes it. */
  initialWeights(seats: number): List;

  /** Adam, for so many weights. */
  newOptimiser(count: number, decay: number): Optimiser;
  weights(optimiser: Optimiser): Reals;
  gradient(optimiser: Optimiser): Reals;
  /** Follows the gradient, and clears it. */
  step(optimiser: Optimiser, rate: number): void;

  newTrainer(seats: number, optimiser: Optimiser): Trainer;
  /** Where the next sample's inputs go. */
  inputs(trainer: Trainer): List;
  /**
   * Returns its index. The positions of a game come in order. `lambda` is how much the next one
   * counts in its target, so it is 0 for the last.
   */
  addSample(
    trainer: Trainer,
    inputCount: number,
    playerCount: number,
    mover: number,
    weight: number,
    lambda: number,
  ): number;
  /** By player, in average tiles: what the evaluation counts without the network. */
  setSecured(trainer: Trainer, sample: number, ...totals: number[]): void;
  /** The same of the final totals. Without them, the network's own view stands in. */
  setExpected(trainer: Trainer, sample: number, ...totals: number[]): void;
  /** Sets every target to its λ-return, as in TD(λ). */
  setTargets(trainer: Trainer): void;
  /** The weighted square error. If it is for learning, it adds half its slope to the gradient. */
  lossOf(trainer: Trainer, sample: number, isLearning: boolean): number;
}
