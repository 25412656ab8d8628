import { Slice } from '../support/slice';
import { Reals } from './vectors';

const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.998;
const EPSILON: f32 = 1e-3;

/** Gradient descent by Adam, with decoupled weight decay. */
export class Adam {
  readonly weights: Reals;
  /** The caller adds to this, and `step` uses it up. */
  readonly gradient: Reals;
  private readonly mean: Reals;
  private readonly variance: Reals;
  /** What is left in each average of the zeros that it started from. */
  private meanBias: f32 = 1;
  private varianceBias: f32 = 1;

  constructor(count: i32, private readonly decay: f32) {
    this.weights = Slice.zeroed<f32>(count);
    this.gradient = Slice.zeroed<f32>(count);
    this.mean = Slice.zeroed<f32>(count);
    this.variance = Slice.zeroed<f32>(count);
  }

  step(rate: f32): void {
    this.meanBias *= MOMENTUM;
    this.varianceBias *= VARIANCE_DECAY;
    const size = f32x4.splat(rate * sqrt<f32>(1 - this.varianceBias) / (1 - this.meanBias));
    const kept = f32x4.splat(1 - rate * this.decay);
    for (let at = 0; at < this.weights.length; at += 4) {
      const slope = this.gradient.vector(at);
      const mean = average(this.mean, at, slope, MOMENTUM);
      const variance = average(this.variance, at, f32x4.mul(slope, slope), VARIANCE_DECAY);
      const spread = f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON));
      const change = f32x4.div(f32x4.mul(size, mean), spread);
      this.weights.write<v128>(at, f32x4.sub(f32x4.mul(kept, this.weights.vector(at)), change));
      this.gradient.write<v128>(at, f32x4.splat(0));
    }
  }
}

/** Moves four exponential averages towards `latest`, and returns them. */
function average(averages: Reals, at: i32, latest: v128, kept: f32): v128 {
  const gap = f32x4.sub(averages.vector(at), latest);
  const moved = f32x4.add(latest, f32x4.mul(gap, f32x4.splat(kept)));
  averages.write<v128>(at, moved);
  return moved;
}
