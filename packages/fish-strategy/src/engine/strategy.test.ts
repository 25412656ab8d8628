import {
  applyMove,
  classicBoard,
  FishError,
  legalMoves,
  newGame,
  randomBoard,
  whyNotMove,
} from '@proj/fish-core';
import { COLORS, type Strategy } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { bruteForce, marginOf } from '../../test/brute-force.js';
import { arbitraryGame, playGame, playOut, withFreeTiles } from '../../test/games.js';
import { analyse, engineStrategy, STRENGTHS } from '../engine.js';
import { standardStrategy } from '../index.js';

/** The hero's margins on the first few boards, each played from every seat. */
function margins(
  hero: Strategy,
  rival: Strategy,
  players: number,
  boards: number,
  start,
): number[] {
  const colors = COLORS.slice(0, players);
  return Array.from({ length: boards }, (_, seed) => start(seed, players)).flatMap((state) =>
    colors.map((color) => {
      const seats = colors.map((seat) => (seat === color ? hero : rival));
      return marginOf(playGame(state, seats), color);
    })
  );
}

const classic = (seed, players) => newGame(classicBoard(seed), players, 'classic');
const wide = (seed, players) => newGame(randomBoard({ rows: 9, columns: 9, seed }), players);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);

test.each([['casual', 'beginner', 4], ['strong', 'casual', 2]] as const)(
  '%s beats %s',
  (stronger, weaker, boards) => {
    const [hero, rival] = [stronger, weaker].map((strength) => engineStrategy({ strength }));
    expect(sum(margins(hero, rival, 2, boards, classic))).toBeGreaterThan(0);
  },
);

test.each([[2, 'classic', classic], [4, 'classic', classic], [2, 'wide', wide], [3, 'wide', wide]])(
  'among %i on %s boards, a small budget beats the standard strategy',
  (players, _, start) => {
    const hero = engineStrategy({ nodes: 3000 });
    expect(sum(margins(hero, standardStrategy({ depth: 2 }), players, 2, start))).toBeGreaterThan(
      0,
    );
  },
);

test('against several opponents, it keeps a win that it can force', () => {
  const { move } = engineStrategy({ nodes: 1_000_000 });
  const games = arbitraryGame({ players: [3, 4], rows: [3, 5], columns: [3, 4], penguins: [1, 2] });
  fc.assert(fc.property(games, (game) => {
    const state = withFreeTiles(game, 6);
    const solve = bruteForce(state.players[0].color);
    fc.pre(legalMoves(state).length > 1 && solve(state) > 0);
    expect(solve(applyMove(state, move(state)))).toBeGreaterThan(0);
  }));
});

test('it wins a game that is lost only if the others play together', () => {
  const state = {
    board: [[5, 5], [5, 4], [2, 3], [1, 4], [2, 4]],
    players: [
      { color: 'red', score: 0, places: [[0, 1]] },
      { color: 'white', score: 0, places: [[3, 0]] },
      { color: 'brown', score: 0, places: [[4, 1]] },
    ],
  };
  const { move } = engineStrategy({ nodes: 5000 });
  const marginAfter = (first) => marginOf(playOut(applyMove(state, first), move), 'red');
  const [defence] = analyse(state, { nodes: 5000 }).best;
  expect(defence.outcome).toBe('loss');
  expect(marginAfter(defence.choice)).toBeLessThan(0);
  expect(marginAfter(move(state))).toBeGreaterThan(0);
});

test('a weak level moves legally, and skips only when stuck', () => {
  fc.assert(fc.property(arbitraryGame({ players: [1, 4] }), fc.nat(), (state, seed) => {
    const action = engineStrategy({ strength: 'beginner', seed }).move(state);
    if (legalMoves(state).length === 0) expect(action).toBe(false);
    else expect(whyNotMove(state, action)).toBeUndefined();
  }));
});

test.each(STRENGTHS)('%s fills an island that it has to itself', (strength) => {
  const { move } = engineStrategy({ strength });
  let state = {
    board: Array(9).fill([1, 1, 1]),
    players: [{ color: 'red', score: 0, places: [[0, 0]] }],
  };
  for (let action; (action = move(state));) state = applyMove(state, action);
  expect(state.players[0].score).toBe(26);
});

test('a strength can be told to stop', () => {
  const shouldStop = vi.fn(() => true);
  engineStrategy({ strength: 'expert', shouldStop }).place(classic(1, 2));
  expect(shouldStop).toHaveBeenCalled();
});

test('a seed repeats a game, and another seed changes it', () => {
  const play = (seed: number) => {
    const strategy = engineStrategy({ strength: STRENGTHS[0], seed });
    return playGame(classic(1, 2), [strategy, strategy]);
  };
  expect(play(1)).toEqual(play(1));
  expect(play(1)).not.toEqual(play(2));
});

test.each([
  [
    { strength: 'wizard' },
    'strength: expected one of beginner, casual, strong, expert, got wizard',
  ],
  [{ strength: 'casual', seed: -1 }, 'seed: expected a whole number from 0 to 4294967295, got -1'],
  [{ strength: 'expert', nodes: 1 }, 'strength: expected either a strength or a budget'],
  ['casual', 'budget: expected either nodes or milliseconds'],
  [{ nodes: 0.5 }, 'nodes: expected a whole number of at least 1, got 0.5'],
])('the options %j are refused at once', (options, message) => {
  expect(() => engineStrategy(options)).toThrow(FishError);
  expect(() => engineStrategy(options)).toThrow(message);
});

test('placing on a full board is an error', () => {
  const state = { board: [[1]], players: [{ color: 'red', score: 0, places: [[0, 0]] }] } as const;
  expect(() => engineStrategy({ nodes: 1 }).place(state)).toThrow('no tile is left to place on');
});
