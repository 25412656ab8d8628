// The sizes of the network, and the order of its weights as the trainer writes them. A seat is a
// player, counted from the one in turn.
import { FEATURE_COUNT } from './features';
import { PENGUIN_INPUT_COUNT } from './penguin-inputs';

/** Weights and activations are whole numbers, with this many to one. */
export const NETWORK_SHIFT = 8;
export const NETWORK_SCALE = 1 << NETWORK_SHIFT;

/** A penguin's units fill two vectors. The hidden ones come 16 at a time. */
export const PENGUIN_UNITS = 16;
export const HIDDEN_UNITS = 64;

/** The hidden layer is given a seat's features, and then the sum of its penguins' units. */
export const SEAT_INPUTS = FEATURE_COUNT + PENGUIN_UNITS;

/** The penguin layer comes first. It has one set of weights for the mover, and one for the rest. */
export function penguinWeights(seat: i32, input: i32): i32 {
  return (min(seat, 1) * PENGUIN_INPUT_COUNT + input) * PENGUIN_UNITS;
}

/** The inputs of the hidden layer are numbered through all the seats. */
export function hiddenWeights(input: i32): i32 {
  return penguinWeights(1, PENGUIN_INPUT_COUNT) + input * HIDDEN_UNITS;
}

export function outputWeights(seats: i32, seat: i32): i32 {
  return hiddenWeights(seats * SEAT_INPUTS) + seat * HIDDEN_UNITS;
}

export function weightCount(seats: i32): i32 {
  return outputWeights(seats, seats);
}
