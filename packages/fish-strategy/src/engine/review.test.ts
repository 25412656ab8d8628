import {
  applyMove,
  gameAfter,
  legalMoves,
  legalPlacements,
  newGame,
  placePenguin,
  randomBoard,
} from '@proj/fish-core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bruteForce } from '../../test/brute-force.js';
import { arbitraryGame, withFreeTiles } from '../../test/games.js';
import { findMistakes, reviewGame, reviewMove, reviewPlacement } from '../engine.js';

const PLENTY = 400_000;

/** With any budget the review is well formed, and what it calls exact is what brute force gives. */
function expectTrueReview(reviewWith, nodes, choice, choices, marginAfter) {
  const most = Math.max(...choices.map(marginAfter));
  for (const budget of [nodes, PLENTY]) {
    const { played, best, loss, exact } = reviewWith({ nodes: budget });
    expect(played.choice).toEqual(choice);
    expect(choices).toContainEqual(best.choice);
    expect(loss).toBeGreaterThanOrEqual(0);
    expect(loss).toBeCloseTo(best.score - played.score);
    if (!exact && budget < PLENTY) continue;
    expect([exact, played.score, best.score, marginAfter(best.choice)])
      .toEqual([true, marginAfter(choice), most, most]);
  }
}

test('the loss of a move is what brute force finds', () => {
  const games = arbitraryGame({ players: [1, 4], rows: [3, 7], columns: [2, 3], penguins: [1, 3] });
  fc.assert(fc.property(games, fc.nat(), fc.integer({ min: 1, max: 300 }), (game, pick, nodes) => {
    const state = withFreeTiles(game, 5);
    const moves = legalMoves(state);
    fc.pre(moves.length > 0);
    const move = moves[pick % moves.length];
    const solve = bruteForce(state.players[0].color);
    const marginAfter = (choice) => solve(applyMove(state, choice));
    expectTrueReview((budget) => reviewMove(state, move, budget), nodes, move, moves, marginAfter);
  }));
});

test.each([0, 1, 2, 3, 4, 5])('the loss of placement %i is what brute force finds', (pick) => {
  const state = {
    ...newGame(randomBoard({ rows: 4, columns: 2, seed: 1 }), 2),
    board: randomBoard({ rows: 3, columns: 2, seed: pick }),
  };
  const tiles = legalPlacements(state);
  const solve = bruteForce('red', 1);
  const reviewWith = (budget) => reviewPlacement(state, tiles[pick], { ...budget, penguins: 1 });
  expectTrueReview(reviewWith, 1, tiles[pick], tiles, (tile) => solve(placePenguin(state, tile)));
});

test('an illegal choice is refused', () => {
  const state = { board: [[1], [1]], players: [{ color: 'red', score: 0, places: [[0, 0]] }] };
  expect(() => reviewMove(state, [[1, 0], [0, 0]], { nodes: 9 })).toThrow('not your penguin');
  expect(() => reviewPlacement(state, [5, 0], { nodes: 9 })).toThrow('off the board');
});

const record = JSON.parse(readFileSync('packages/fish-core/fixtures/record-1.json', 'utf8'));

test('a game is reviewed at each placement and move, past skips and eliminations', () => {
  expect(record.events.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['skip', 'eliminate']),
  );
  const turns = [...reviewGame(record, { nodes: 2000 })];
  expect(
    turns.map(({ turn, color, played, state }) => [turn, color, state.players[0].color, played]),
  )
    .toEqual(
      record.events.flatMap(({ color, move, position }, index) =>
        move ?? position ? [[index + 1, color, color, move ?? position]] : []
      ),
    );
  expect([...reviewGame(record, { nodes: 2000 })]).toEqual(turns);
});

test('a game that starts in the middle is reviewed from its opening', () => {
  const turns = [...reviewGame(record, { nodes: 500 })];
  const { state: { players } } = gameAfter({ ...record, events: record.events.slice(0, 9) });
  const rest = { ...record, opening: { players }, events: record.events.slice(9) };
  expect([...reviewGame(rest, { nodes: 500 })])
    .toEqual(turns.slice(9).map((each) => ({ ...each, turn: each.turn - 9 })));
});

test('a review that is stopped yields no turn that was cut short', () => {
  let isStopped = false;
  const review = reviewGame(record, { nodes: 2000, shouldStop: () => isStopped });
  expect(review.next().value.turn).toBe(1);
  isStopped = true;
  expect([...review]).toEqual([]);
});

test("mistakes are the turns that lost a fish, the worst first, and can be one player's", () => {
  const turns = [['red', 1], ['white', 9], ['red', 0.99], ['white', 1], ['red', 2.5]]
    .map(([color, loss], index) => ({ turn: index + 1, color, loss }));
  expect(findMistakes(turns).map(({ turn }) => turn)).toEqual([2, 5, 1, 4]);
  expect(findMistakes(turns, 'red').map(({ turn }) => turn)).toEqual([5, 1]);
});
