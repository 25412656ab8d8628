import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { arbitraryState } from '../arbitraries.js';
import {
  applyMove,
  classicBoard,
  compareMoves,
  isGameOver,
  legalMoves,
  legalPlacements,
  newGame,
  parseState,
  placePenguin,
  ranking,
  uniformBoard,
  withPhase,
} from '../index.js';
import { mutableState, PASS } from '../mutable.js';

const sizes = { rows: [1, 9], columns: [1, 6] };
const rules = fc.constantFrom('course', 'classic');
const games = rules.chain((rules) =>
  fc.oneof(
    arbitraryState({ ...sizes, rules, players: [1, 4], penguins: [0, 5] })
      .map((state) => ({ state, penguins: 0 })),
    arbitraryState({ rules, phase: 'placing' })
      .map((state) => ({ state, penguins: 6 - state.players.length })),
  )
);

/** What the plain rules allow, in their order. */
function plainChoices(state, penguins) {
  if (state.players[0].places.length < penguins) return legalPlacements(state);
  if (isGameOver(state)) return [];
  const moves = legalMoves(state);
  return moves.length > 0 ? moves : [false];
}

function movesOf(game) {
  const into = new Int32Array(game.maxMoves);
  return [...into.subarray(0, game.moves(into))];
}

function perft(game, depth) {
  if (depth === 0) return 1;
  return movesOf(game).reduce((sum, move) => {
    game.make(move);
    const leaves = perft(game, depth - 1);
    game.unmake();
    return sum + leaves;
  }, 0);
}

const play = (state, choice) =>
  typeof choice[0] === 'number' ? placePenguin(state, choice) : applyMove(state, choice);

describe('a mutable state', () => {
  test('follows the plain rules through any moves and unmoves', () => {
    const steps = fc.array(fc.integer({ min: -300, max: 1000 }), { minLength: 60, maxLength: 120 });
    fc.assert(
      fc.property(games, steps, ({ state: start, penguins }, picks) => {
        const game = mutableState(start, { penguins });
        const line = [parseState(start).value];
        const colors = start.players.map(({ color }) => color);
        for (const pick of picks) {
          const state = line.at(-1);
          const choices = plainChoices(state, penguins);
          const moves = movesOf(game);
          const decoded = game.isPlacing()
            ? moves.map((move) => game.toPosition(move))
            : moves.map((move) => game.toAction(move)).sort(compareMoves);
          const finals = new Map(ranking(state).map(({ color, score }) => [color, score]));

          expect(decoded).toEqual(choices);
          expect(game.toState()).toEqual(state);
          expect([game.ply, game.isOver(), colors[game.turn], game.ranking()])
            .toEqual([
              line.length - 1,
              choices.length === 0,
              state.players[0].color,
              ranking(state),
            ]);
          expect(colors.map((_, player) => [game.score(player), game.finalScore(player)])).toEqual(
            colors.map((
              color,
            ) => [state.players.find((one) => one.color === color).score, finals.get(color)]),
          );
          expect(game.hash()).toBe(mutableState(state, { penguins }).hash());

          if (pick >= 0 && choices.length > 0) {
            const choice = choices[pick % choices.length];
            expect(moves).toContain(game.encode(choice));
            game.make(game.encode(choice));
            line.push(play(state, choice));
          } else if (line.length > 1) {
            game.unmake();
            line.pop();
          }
        }
      }),
      { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) / 2) },
    );
  });

  test('counts the known numbers of turn sequences', () => {
    const known = JSON.parse(
      readFileSync('packages/fish-strategy/fixtures/positions.json', 'utf8'),
    );
    expect(known.map(({ state }) => [1, 2, 3].map((depth) => perft(mutableState(state), depth))))
      .toEqual(known.map(({ perft }) => perft));
  });

  test('gives different positions different hashes', () => {
    const board = uniformBoard({ rows: 4, columns: 2, fish: 1 });
    const game = mutableState(newGame(board, 2), { penguins: 1 });
    const hashes = new Map();
    const visit = () => {
      hashes.set(JSON.stringify(game.toState()), game.hash());
      for (const move of movesOf(game)) {
        game.make(move);
        visit();
        game.unmake();
      }
    };
    visit();
    expect(hashes.size).toBeGreaterThan(1000);
    expect(new Set(hashes.values()).size).toBe(hashes.size);
    expect([...hashes.values()].every((hash) => Number.isSafeInteger(hash) && hash >= 0)).toBe(
      true,
    );
  });

  test.each([[10_000, 1], [1, 10_000], [100, 100]])(
    'plays a whole game on %i by %i',
    (rows, columns) => {
      const start = newGame(uniformBoard({ rows, columns, fish: 5 }), 4);
      const game = mutableState(start);
      const into = new Int32Array(game.maxMoves);
      for (let count; (count = game.moves(into)) > 0;) {
        game.make(into[game.isPlacing() ? count - 1 : 0]);
      }
      const end = game.toState();
      expect(isGameOver(end)).toBe(true);
      expect(end.board.flat().filter((fish) => fish === 0).length * 5)
        .toBe(end.players.reduce((sum, { score }) => sum + score, 0));
      while (game.ply > 0) game.unmake();
      expect(game.toState()).toEqual(start);
    },
  );

  test('places until someone has scored, everyone has enough, or no tile is left', () => {
    const fresh = newGame(classicBoard(1), 3, 'classic');
    const scored = { ...fresh, players: fresh.players.map((player) => ({ ...player, score: 1 })) };
    const placements = (state, options) => {
      const game = mutableState(state, options);
      while (game.isPlacing()) game.make(movesOf(game)[0]);
      return game.ply;
    };
    expect([placements(fresh), placements(fresh, { penguins: undefined }), placements(scored)])
      .toEqual([9, 9, 0]);
    expect([0, 2, 99].map((penguins) => placements(fresh, { penguins }))).toEqual([0, 6, 30]);
  });

  test.each([
    [[0, 0], true],
    [[1, 1], true],
    [[2, 3], true],
    [[2, 2, 3], true],
    [[4, 4], false],
    [[2, 2, 2, 2], false],
    [[2, 2], 'either'],
    [[3, 3], 'either'],
    [[2, 2, 2], 'either'],
    [[3], 'either'],
  ])('with %j penguins and no score, placing is %s', (counts, expected) => {
    const { board, players } = newGame(uniformBoard({ rows: 6, columns: 4, fish: 1 }), 4);
    const state = {
      board,
      players: counts.map((length, row) => ({
        ...players[row],
        places: Array.from({ length }, (_, column) => [row, column]),
      })),
    };
    const isPlacing = (...args) => mutableState(...args).isPlacing();
    if (expected !== 'either') return expect(isPlacing(state)).toBe(expected);
    expect(() => isPlacing(state)).toThrow(expect.objectContaining({ code: 'unknown-phase' }));
    for (const phase of ['placing', 'moving']) {
      const told = withPhase(state, phase);
      expect([isPlacing(state, { phase }), isPlacing(told)]).toEqual(
        Array(2).fill(phase === 'placing'),
      );
      expect(JSON.stringify(told)).toBe(JSON.stringify(state));
    }
  });

  test("ignores a `phase` key that is the caller's own", () => {
    const state = newGame(uniformBoard({ rows: 4, columns: 4, fish: 1 }), 2);
    expect(mutableState({ ...state, phase: 'setup' }).isPlacing()).toBe(true);
  });

  test('is not damaged by a number that is not a move', () => {
    fc.assert(fc.property(games, fc.array(fc.nat()), ({ state, penguins }, picks) => {
      const game = mutableState(state, { penguins });
      // Moves of earlier positions are the likeliest mistake.
      const stale = [PASS, -1, 2 ** 31 - 1];
      for (const pick of picks) {
        stale.push(...movesOf(game));
        const before = game.toState();
        try {
          game.make(stale[pick % stale.length]);
        } catch (error) {
          expect([error.code, game.toState()]).toEqual(['out-of-range', before]);
        }
        expect(parseState(game.toState()).error).toBeUndefined();
      }
    }));
  });

  const placing = () => mutableState(newGame(classicBoard(1), 2));
  const moving = () =>
    mutableState({
      players: [{ color: 'red', score: 1, places: [[0, 0]] }],
      board: [[1], [1], [1]],
    });

  test.each([
    ['out-of-range', () => mutableState({ players: [], board: [[6]] })],
    ['no-such-player', () => mutableState({ players: [], board: [[1]] })],
    ['out-of-range', () => mutableState(placing().toState(), { penguins: 1.5 })],
    ['out-of-range', () => mutableState(placing().toState(), { phase: 'place' })],
    ['out-of-range', () => placing().moves(new Int32Array(59))],
    ['out-of-range', () => moving().moves(new Int32Array(1))],
    ['out-of-range', () => placing().unmake()],
    ['out-of-range', () => moving().make(PASS)],
    ['out-of-range', () => placing().toAction(movesOf(placing())[0])],
    ['out-of-range', () => moving().toPosition(PASS)],
    ['no-such-player', () => moving().score(1)],
    ['out-of-turn', () => placing().encode(false)],
    ['out-of-turn', () => moving().encode([1, 0])],
    ['off-board', () => placing().encode([15, 0])],
    ['must-move', () => moving().encode(false)],
  ])('refuses misuse %# as %s', (code, misuse) => {
    expect(misuse).toThrow(expect.objectContaining({ name: 'FishError', code }));
  });
});
