import {
  applyMove,
  classicBoard,
  FishError,
  isGameOver,
  legalMoves,
  legalPlacements,
  newGame,
  placePenguin,
  randomBoard,
  uniformBoard,
} from '@proj/fish-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce, marginOf } from '../../test/brute-force.js';
import { arbitraryGame, withFreeTiles } from '../../test/games.js';
import { analyse, analysePlacement } from '../engine.js';

const PLENTY = 200_000;
const anyNodes = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 3000 }));
const anyLines = fc.constantFrom(1, 1, 2, 5, 1000);

function outcomeOf(state, margin) {
  if (state.players.length === 1 || margin > 0) return 'win';
  return margin === 0 ? 'draw' : 'loss';
}

/** Whatever the analysis claims to have proven must agree with the true margins. */
function expectTrueClaims(state, analysis, choices, marginAfter) {
  const margins = choices.map(marginAfter).sort((a, b) => b - a);
  for (const { choice, outcome } of analysis.best) {
    if (outcome) expect(outcome).toBe(outcomeOf(state, marginAfter(choice)));
  }
  if (analysis.proven) expect(analysis.best[0].outcome).toBe(outcomeOf(state, margins[0]));
  if (!analysis.exact) return;
  const scores = analysis.best.map(({ score }) => score);
  expect(analysis.proven).toBe(true);
  expect(scores).toEqual(margins.slice(0, scores.length));
  expect(scores).toEqual(analysis.best.map(({ choice }) => marginAfter(choice)));
}

describe.each([1, 2, 3, 4])('with %i players, against brute force', (count) => {
  const players = [count, count] as const;

  test('moves are solved exactly, and no budget leads to a false claim', () => {
    const games = arbitraryGame({ players, rows: [3, 7], columns: [2, 3], penguins: [1, 3] });
    fc.assert(fc.property(games, anyNodes, anyLines, (game, nodes, lines) => {
      const state = withFreeTiles(game, 6);
      const { color } = state.players[0];
      const solve = bruteForce(color);
      const moves = legalMoves(state);
      const marginAfter = (move) => solve(applyMove(state, move));
      expectTrueClaims(state, analyse(state, { nodes, lines }), moves, marginAfter);

      const solved = analyse(state, { nodes: PLENTY, lines });
      expect(solved.exact).toBe(moves.length > 0);
      expectTrueClaims(state, solved, moves, marginAfter);
      for (const { line, score } of solved.best) {
        const end = line.reduce(applyMove, state);
        expect([isGameOver(end), marginOf(end, color)]).toEqual([true, score]);
      }
    }));
  });

  test('so are placements', () => {
    const games = arbitraryGame({ players, rows: [2, 5], columns: [2, 3], penguins: [0, 1] });
    fc.assert(fc.property(games, anyNodes, anyLines, (game, nodes, lines) => {
      const state = withFreeTiles(game, 4);
      const penguins = state.players[0].places.length + 1;
      const solve = bruteForce(state.players[0].color, penguins);
      const tiles = legalPlacements(state);
      const marginAfter = (tile) => solve(placePenguin(state, tile));
      const hurried = analysePlacement(state, { nodes, lines, penguins });
      expectTrueClaims(state, hurried, tiles, marginAfter);

      const solved = analysePlacement(state, { nodes: PLENTY, lines, penguins });
      expect(solved.exact).toBe(tiles.length > 0);
      expectTrueClaims(state, solved, tiles, marginAfter);
    }));
  });
});

test.each([{
  board: [[2, 0, 0], [1, 4, 0], [0, 0, 5], [0, 1, 2], [0, 0, 4], [3, 2, 3], [3, 0, 5]],
  red: [[2, 2], [6, 0]],
  white: [[4, 2]],
  wait: [[6, 0], [5, 0]],
}, {
  board: [[4, 0, 0], [4, 0, 5], [3, 4, 3], [0, 0, 0], [3, 0, 0], [2, 2, 5], [0, 1, 3]],
  red: [[5, 1], [1, 2]],
  white: [[0, 0]],
  wait: [[1, 2], [2, 2]],
  rules: 'classic',
}])('a move on an island is found when waiting is best: $wait', ({ red, white, wait, ...rest }) => {
  const players = [
    { color: 'red', score: 0, places: red },
    { color: 'white', score: 0, places: white },
  ];
  const state = { ...rest, players };
  const solve = bruteForce('red');
  const { best: [first] } = analyse(state, { nodes: PLENTY });
  expect([first.choice, first.score]).toEqual([wait, solve(state)]);

  // One turn earlier, the solver has to find the wait inside its tree.
  const earlier = { ...rest, players: players.toReversed() };
  expect(analyse(earlier, { nodes: PLENTY }).best[0].score + solve(earlier)).toBe(0);
});

describe('every answer is legal', () => {
  function expectLegal(state, nodes, lines) {
    const moving = analyse(state, { nodes, lines });
    const placing = analysePlacement(state, { nodes, lines });
    const placements = state.players.length > 0 ? legalPlacements(state) : [];
    expect(moving.best).toHaveLength(Math.min(lines, legalMoves(state).length));
    expect(placing.best).toHaveLength(Math.min(lines, placements.length));

    for (const [{ best, nodes: used }, apply] of [[moving, applyMove], [placing, placePenguin]]) {
      const scores = best.map(({ score }) => score);
      expect(used).toBeLessThanOrEqual(nodes);
      expect(scores.every(Number.isFinite)).toBe(true);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(new Set(best.map(({ choice }) => String(choice))).size).toBe(best.length);
      for (const { choice, line } of best) {
        expect(line[0]).toEqual(choice);
        line.reduce((before, step) => apply(before, step), state);
      }
    }
  }

  test.each([
    ['small', [1, 6], [1, 5]],
    ['middling', [7, 16], [3, 9]],
    ['tall', [50, 70], [1, 2]],
    ['flat', [1, 3], [20, 70]],
  ])('on %s boards', (_, rows, columns) => {
    const games = arbitraryGame({ rows, columns, players: [0, 4], penguins: [0, 6] });
    fc.assert(fc.property(games, anyNodes, fc.constantFrom(1, 3, 20), expectLegal));
  });

  test.each([[100, 100], [10_000, 1], [1, 10_000], [2, 5000]])('on %i by %i', (rows, columns) => {
    const board = randomBoard({ rows, columns, seed: 1 });
    const players = [
      { color: 'red', score: 1e15, places: [[0, 0]] },
      { color: 'white', score: 0, places: [[rows - 1, columns - 1]] },
    ];
    for (const nodes of [1, 20_000]) {
      expectLegal({ board, players }, nodes, 2);
      expectLegal({ board, players: players.slice(1) }, nodes, 2);
    }
  });
});

test('the line of an exact choice keeps its margin, wherever the budget ends', () => {
  const state = {
    board: [[0, 0], [4, 5], [4, 5], [0, 4], [2, 1], [3, 2], [5, 4]],
    players: [
      { color: 'red', score: 4, places: [[6, 1], [6, 0], [3, 1]] },
      { color: 'white', score: 3, places: [[5, 1], [1, 0], [1, 1]] },
    ],
    rules: 'classic',
  };
  const solve = bruteForce('red');
  const analyses = Array.from(
    { length: 60 },
    (_, step) => analyse(state, { nodes: 300 + 20 * step, lines: 50 }),
  );
  const choices = analyses.filter(({ exact }) => exact).flatMap(({ best }) => best);
  expect(choices).not.toEqual([]);
  expect(choices.map(({ line }) => solve(line.reduce(applyMove, state)))).toEqual(
    choices.map(({ score }) => score),
  );
});

test.each([2, 3, 4])(
  'among %i, a choice that was not looked at outranks none that was',
  (count) => {
    const start = newGame(classicBoard(1), count, 'classic');
    const ranked = (nodes) =>
      analysePlacement(start, { nodes, lines: 99 }).best.map(({ choice }) => String(choice));
    // This budget evaluates two choices, and leaves the rest in the policy's order.
    expect(ranked(count === 2 ? 2 : 4).slice(2)).toEqual(ranked(1).slice(2));
  },
);

describe('a budget', () => {
  const start = newGame(classicBoard(1), 2, 'classic');

  test('in nodes gives the same analysis whatever came before', () => {
    const games = arbitraryGame({ rows: [4, 12], columns: [3, 6] });
    fc.assert(fc.property(games, games, anyNodes, (state, other, nodes) => {
      const first = analyse(state, { nodes, lines: 2 });
      analyse(other, { nodes });
      expect(analyse(state, { nodes, lines: 2 })).toEqual(first);
    }));
  });

  test('in time ends when the given clock says so', () => {
    let time = 500;
    const { best } = analysePlacement(start, { milliseconds: 100, now: () => time++ });
    expect([best.length, time]).toEqual([1, 601]);
  });

  test('ends early, with an answer, when told to stop', () => {
    const { best, nodes } = analysePlacement(start, { nodes: PLENTY, shouldStop: () => true });
    expect([best.length, nodes]).toEqual([1, 0]);
  });
});

test.each([
  [{}, 'budget: expected either nodes or milliseconds'],
  [{ nodes: 1, milliseconds: 1, now: () => 0 }, 'budget: expected either nodes or milliseconds'],
  [{ nodes: 0 }, 'nodes: expected a whole number of at least 1, got 0'],
  [{ milliseconds: NaN, now: () => 0 }, 'milliseconds: expected a finite number above 0, got NaN'],
  [{ milliseconds: 5 }, 'now: expected a function'],
  [{ nodes: 1, shouldStop: true }, 'shouldStop: expected a function'],
  [{ nodes: 1, lines: 1.5 }, 'lines: expected a whole number of at least 1, got 1.5'],
  [{ nodes: 1, penguins: 0 }, 'penguins: expected a whole number of at least 1, got 0'],
])('the options %j are refused', (options, message) => {
  const state = newGame(uniformBoard({ rows: 4, columns: 4, fish: 1 }), 2);
  expect(() => analysePlacement(state, options)).toThrow(FishError);
  expect(() => analysePlacement(state, options)).toThrow(message);
});

test('a board past the limit is refused', () => {
  const state = { players: [], board: [Array(10_001).fill(1)] };
  expect(() => analyse(state, { nodes: 1 })).toThrow('past the limit of 10,000 tiles');
});
