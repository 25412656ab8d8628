/** Scores and losses are reported to a hundredth of a fish. */
export function toHundredths(value: number): number {
  // Adding zero turns -0 into 0.
  return Number(value.toFixed(2)) + 0;
}
