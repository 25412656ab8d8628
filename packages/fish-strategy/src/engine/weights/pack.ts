/** Weights are stored as whole numbers, with this many to one, to keep the page's download small. */
export const WEIGHT_SCALE = 64;

export function packWeights(weights: Float64Array): number[] {
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE) + 0);
}

export function unpackWeights(packed: readonly number[]): Float64Array {
  return Float64Array.from(packed, (weight) => weight / WEIGHT_SCALE);
}
