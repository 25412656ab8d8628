const MOMENTUM = 0.9;
const VARIANCE_DECAY = 0.998;

/** Gradient descent by Adam, with weight decay. */
export class Adam {
  /** The caller adds to this, and `step` uses it up. */
  readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly variance: Float64Array;
  private steps = 0;

  constructor(readonly weights: Float64Array, private readonly decay: number) {
    this.gradient = new Float64Array(weights.length);
    this.mean = new Float64Array(weights.length);
    this.variance = new Float64Array(weights.length);
  }

  step(rate: number): void {
    const { weights, gradient, mean, variance } = this;
    this.steps++;
    const size = rate * Math.sqrt(1 - VARIANCE_DECAY ** this.steps) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < weights.length; at++) {
      mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
      variance[at] += (1 - VARIANCE_DECAY) * (gradient[at] * gradient[at] - variance[at]);
      weights[at] -= size * mean[at] / (Math.sqrt(variance[at]) + 1e-3)
        + rate * this.decay * weights[at];
      gradient[at] = 0;
    }
  }
}
