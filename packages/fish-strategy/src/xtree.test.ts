import {
  applyMove,
  compareMoves,
  DIRECTIONS,
  FishError,
  neighbour,
  whyNotMove,
} from '@proj/fish-core';
import { arbitraryXtreeInput } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainXtree, xtreeAnswer } from './index.js';

const inputs = arbitraryXtreeInput({ maxTiles: 35, anyPenguins: true });

test('the answer is the first neighbour in direction order, and then the tie-break', () => {
  fc.assert(fc.property(inputs, (input) => {
    const next = applyMove(input.state, [input.from, input.to]);
    const replies = DIRECTIONS.flatMap((direction) =>
      next.players[0].places
        .map((from) => [from, neighbour(input.to, direction)])
        .filter((move) => !whyNotMove(next, move))
        .sort(compareMoves)
    );
    expect(xtreeAnswer(input)).toEqual(replies[0] ?? false);
  }));
});

test('the explanation agrees with the answer', () => {
  fc.assert(fc.property(inputs, (input) => {
    const { answer, neighbours } = explainXtree(input);
    expect(answer).toEqual(xtreeAnswer(input));
    expect(neighbours.map(({ direction }) => direction)).toEqual(DIRECTIONS);
    const reachable = neighbours.filter(({ outcome }) => ['chosen', 'later'].includes(outcome));
    expect(reachable[0]?.position).toEqual(answer ? answer[1] : undefined);
    expect(reachable.map(({ outcome }) => outcome).lastIndexOf('chosen')).toBe(answer ? 0 : -1);
  }));
});

test('an illegal move is a misuse', () => {
  const state = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board: [[1, 1]] };
  expect(() => xtreeAnswer({ state, from: [0, 0], to: [0, 1] })).toThrow(FishError);
});
