import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as fish from '../src/index.js';
import { drawSvg, drawText } from '../src/pictures.js';

const number = fc.oneof(
  { arbitrary: fc.nat(3), weight: 8 },
  fc.constantFrom(-1, 0.5, 6, 1e9, NaN, Infinity),
);
const position = fc.tuple(number, number);
const states = fc.record({
  board: fc.array(fc.array(number, { maxLength: 4 }), { maxLength: 4 }),
  players: fc.array(
    fc.record({
      color: fc.constantFrom(...fish.COLORS),
      score: number,
      places: fc.array(position, { maxLength: 3 }),
    }),
    { maxLength: 5 },
  ),
  rules: fc.constantFrom(undefined, 'classic'),
});

const CALLS = {
  applyMove: (state, from, to) => fish.applyMove(state, fish.legalMoves(state)[0] ?? [from, to]),
  gameTree: (state) => fish.gameTree(state).mapSuccessors((next) => next.state),
  isGameOver: fish.isGameOver,
  legalPlacements: fish.legalPlacements,
  placePenguin: fish.placePenguin,
  ranking: fish.ranking,
  reachableFrom: fish.reachableFrom,
  removePlayer: (state) => fish.removePlayer(state, 'red'),
  whyNotMove: (state, from, to) => fish.whyNotMove(state, [from, to]) ?? 'legal',
  drawSvg: (state, from, to) => drawSvg({ state, move: [from, to], focus: to }),
  drawText: (state, from, to) => drawText({ state, move: [from, to], focus: to }),
};

test.each(Object.entries(CALLS))('%s answers or throws a FishError for any state', (_, call) => {
  fc.assert(fc.property(states, position, position, (state, from, to) => {
    let answer;
    try {
      answer = call(state, from, to);
    } catch (error) {
      expect(error).toBeInstanceOf(fish.FishError);
      return;
    }
    expect(answer).toBeDefined();
  }));
});
