import { expect, test } from 'vitest';
import { weightsFor } from './weights.js';

// As in the engine's `network-layout.ts` and `penguin-inputs.ts`.
const HIDDEN_UNITS = 64;
const SEAT_INPUTS = 40;
const INPUTS_PER_PENGUIN = 12;

const MOST_I16 = 2 ** 15 - 1;

const sum = (numbers) => numbers.reduce((total, number) => total + number);

// Inputs and units saturate at 16 bits, but the sums that lead to them would wrap around.
test.each([2, 4])('no position can overflow the network for %i seats', (seats) => {
  const sizes = weightsFor(seats).network.map(Math.abs);
  expect(Math.max(...sizes) * INPUTS_PER_PENGUIN).toBeLessThanOrEqual(MOST_I16);

  const outputs = Array.from({ length: seats }, () => sum(sizes.splice(-HIDDEN_UNITS)));
  const hidden = sizes.slice(-seats * SEAT_INPUTS * HIDDEN_UNITS);
  const units = Array.from(
    { length: HIDDEN_UNITS },
    (_, unit) => sum(hidden.filter((_, at) => at % HIDDEN_UNITS === unit)),
  );
  expect(Math.max(...outputs, ...units) * MOST_I16).toBeLessThan(2 ** 31);
});
