// The network's inputs, and the order of its weights as the trainer writes them. The first layer
// comes first, at `input * HIDDEN + unit`. Then each head has a bias for each unit, a weight for each
// seat and unit, and the direct weights: those of the first seat, and those that the others share.
import { FEATURE_COUNT } from './features';
import { EXIT_PATTERNS, ROOM_PATTERNS } from './patterns';

/** Weights are whole numbers, with this many to one. */
export const WEIGHT_SCALE = 64;

/** The units of the hidden layer. */
export const HIDDEN = 16;

/** A seat is a player, counted from the one in turn. Its inputs are its features and patterns. */
export const FIRST_EXIT_INPUT = FEATURE_COUNT;
export const FIRST_ROOM_INPUT = FIRST_EXIT_INPUT + EXIT_PATTERNS;
export const SEAT_INPUTS = FIRST_ROOM_INPUT + ROOM_PATTERNS;

/** Areas go in as eighths of average tiles, so that all inputs are of about the same size. */
export const AREA_DIVISOR = 8;

/** The game phase is the number of shared tiles, up to `OPENING`. Placing is a phase of its own. */
export const OPENING = 48;
export const PLACING = OPENING + 1;

/** All but the first layer is tapered between heads for the placing, the opening and the ending. */
export const HEADS = 3;

/** How much a head counts in a phase. */
export function headShare(phase: i32, head: i32): f64 {
  if (phase === PLACING || head === 0) return f64(phase === PLACING && head === 0);
  return head === 1 ? f64(phase) / OPENING : 1 - f64(phase) / OPENING;
}

export function headStart(seats: i32, head: i32): i32 {
  return seats * SEAT_INPUTS * HIDDEN + head * (directStart(seats, 1) + SEAT_INPUTS);
}

/** Within a head. */
export function directStart(seats: i32, seat: i32): i32 {
  return (1 + seats) * HIDDEN + min(seat, 1) * SEAT_INPUTS;
}
