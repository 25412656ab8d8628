import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../../test/helpers.js';
import { arbitraryState } from '../arbitraries.js';
import {
  boardSize,
  fishAt,
  isGameOver,
  legalMoves,
  legalPlacements,
  parseState,
} from '../index.js';

const sampleOf = (constraints, numRuns = 1000) =>
  fc.sample(arbitraryState(constraints), { numRuns });
const shareOf = (states, has) => states.filter(has).length / states.length;
const isClassic = ({ rules }) => rules === 'classic';

test('by default games are running, but for a few, and some first players are stuck', () => {
  const states = sampleOf({});
  expect(shareOf(states, isGameOver)).toBeGreaterThan(0.01);
  expect(shareOf(states, isGameOver)).toBeLessThan(0.1);
  expect(shareOf(states, (state) => legalMoves(state).length > 1)).toBeGreaterThan(0.5);
  expect(shareOf(states, (state) => !isGameOver(state) && legalMoves(state).length === 0))
    .toBeGreaterThan(0.03);
  for (const count of [2, 3, 4]) {
    expect(shareOf(states, ({ players }) => players.length === count)).toBeGreaterThan(0.15);
  }
  expect(states.filter((state) => 'rules' in state)).toEqual([]);
});

/** Those who have had their turn in this round are last in line, with one penguin more. */
function isDueToPlace(state) {
  const counts = state.players.map(({ places }) => places.length);
  const missing = counts.map((count) => 6 - counts.length - count);
  const places = state.players.flatMap((player) => player.places);
  return missing[0] > 0 && counts.at(-1) - counts[0] <= 1
    && counts.join() === counts.toSorted().join()
    && legalPlacements(state).length >= missing.reduce((a, b) => a + b)
    && state.players.every(({ score }) => score === 0)
    && (!isClassic(state) || places.every((place) => fishAt(state.board, place) === 1));
}

describe.each([
  ['placing', isDueToPlace],
  ['moving', (state) => !isGameOver(state)],
  ['over', isGameOver],
])('in the phase %s', (phase, isInPhase) => {
  test.each([{}, { rows: [9, 12], columns: [6, 8], players: [3, 3] }])(
    'every state is valid, in that phase and within %j',
    (limits) => {
      const { rows = [1, 5], columns = [1, 5], players = [2, 4] } = limits;
      const isWithin = (value, [min, max]) => value >= min && value <= max;
      for (const state of sampleOf({ ...limits, phase, rules: 'any' }, 150)) {
        const size = boardSize(state.board);
        expect([
          parseState(state).ok,
          isInPhase(state),
          isWithin(size.rows, rows) && isWithin(size.columns, columns),
          isWithin(state.players.length, players),
        ]).not.toContain(false);
      }
    },
  );

  test('a failure shrinks, and stays in the phase', () => {
    const tried = [];
    const fails = (state) => !tried.push(state);
    fc.check(fc.property(arbitraryState({ phase, rows: [2, 8], columns: [4, 8] }), fails));
    expect(tried.every(isInPhase)).toBe(true);
    expect(JSON.stringify(tried.at(-1)).length).toBeLessThan(JSON.stringify(tried[0]).length);
  });

  test('the rules are those asked for', () => {
    const share = (rules) => shareOf(sampleOf({ phase, rules }, 150), isClassic);
    expect([share('course'), share('classic')]).toEqual([0, 1]);
    expect(Math.abs(share('any') - 0.5)).toBeLessThan(0.15);
  });
});

test('placing is met at every point, from the first penguin to the last', () => {
  const placed = sampleOf({ phase: 'placing', players: [3, 3] }, 200).map(({ players }) =>
    players.flatMap(({ places }) => places).length
  );
  expect([...new Set(placed)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

test.each([{ rows: [1, 1] }, { players: [0, 0] }, { penguins: [0, 0] }])(
  'within %j, where nobody can move, the default still gives states, and `moving` says why not',
  (limits) => {
    expect(sampleOf(limits, 20).filter(isGameOver)).toHaveLength(20);
    expect(errorOf(() => sampleOf({ ...limits, phase: 'moving' })).message).toContain('"moving"');
  },
);

test.each([
  [{ phase: 'placing', rows: [1, 1] }, 'no state in the phase "placing"'],
  [{ phase: 'placing', players: [0, 1] }, 'no state in the phase "placing"'],
  [{ phase: 'running' }, 'phase: expected'],
  [{ rules: 'Classic' }, 'rules: expected'],
])('%j is refused', (constraints, message) => {
  expect(errorOf(() => sampleOf(constraints)).message).toContain(message);
});
