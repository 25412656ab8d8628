import { DIRECTIONS, FishError } from '@proj/fish-core';
import { arbitraryXtreeInput } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainApproaches, plainXtree } from '../test/plain-xtree.js';
import { explainXtree, xtreeAnswer } from './index.js';

const inputs = arbitraryXtreeInput({ maxTiles: 35, anyPenguins: true });

test('the answer is the first neighbour in direction order, and then the tie-break', () => {
  const seen = { none: 0, tie: 0, choice: 0, alone: 0 };
  fc.assert(
    fc.property(inputs, (input) => {
      expect(xtreeAnswer(input)).toEqual(plainXtree(input));
      const open = plainApproaches(input).filter(({ origins }) => origins.length > 0);
      seen.none += Number(open.length === 0);
      seen.tie += Number(open[0]?.origins.length > 1);
      seen.choice += Number(open.length > 1);
      seen.alone += Number(input.state.players.length === 1);
    }),
    { numRuns: 300 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('the explanation agrees with the answer', () => {
  fc.assert(fc.property(inputs, (input) => {
    const { answer, neighbours } = explainXtree(input);
    expect(answer).toEqual(plainXtree(input));
    expect(neighbours.map(({ direction }) => direction)).toEqual(DIRECTIONS);
    expect(neighbours.map(({ position }) => position)).toEqual(
      plainApproaches(input).map(({ target }) => target),
    );
    const reachable = neighbours.filter(({ outcome }) => ['chosen', 'later'].includes(outcome));
    expect(reachable[0]?.position).toEqual(answer ? answer[1] : undefined);
    expect(reachable.map(({ outcome }) => outcome).lastIndexOf('chosen')).toBe(answer ? 0 : -1);
  }));
});

test('an illegal move is a misuse', () => {
  const state = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board: [[1, 1]] };
  expect(() => xtreeAnswer({ state, from: [0, 0], to: [0, 1] })).toThrow(FishError);
});

test('a state that the parser refuses is refused at the same place, under `state`', () => {
  fc.assert(
    fc.property(inputs, fc.nat(), (input, pick) => {
      const row = pick % input.state.board.length;
      const state = { ...input.state, board: input.state.board.with(row, [6]) };
      expect(() => xtreeAnswer({ ...input, state })).toThrow(`state.board[${row}][0]: expected`);
    }),
    { numRuns: 10 },
  );
});
