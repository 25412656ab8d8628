import { expect } from 'vitest';
import { COLORS, FishError } from '../src/index.js';

/** A state in which the players, in colour order and with no score, have these places. */
export function stateOf(board, ...places) {
  return {
    players: places.map((own, seat) => ({ color: COLORS[seat], score: 0, places: own })),
    board,
  };
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(FishError);
    return error;
  }
  return expect.unreachable('nothing was thrown');
}

/** Every object and array inside a value, itself included. */
export function partsOf(value) {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(partsOf)]
    : [];
}
