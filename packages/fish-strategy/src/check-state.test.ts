import * as core from '@proj/fish-core';
import { FishError, legalMoves, newGame, parseState, uniformBoard } from '@proj/fish-core';
import { drawSvg, drawText } from '@proj/fish-core/pictures';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arbitraryGame } from '../test/games.js';
import { checkState } from './check-state.js';
import { analyse, analysePlacement, engineStrategy } from './engine.js';
import {
  explainXtree,
  greedyStrategy,
  maximin,
  randomStrategy,
  standardStrategy,
  xtreeAnswer,
  zigZagPlacement,
} from './index.js';

const games = arbitraryGame({ rows: [2, 5], columns: [2, 4], players: [1, 4], penguins: [1, 2] });

/** A small number in a position moves its penguin, perhaps to a hole or on top of another. */
const strayValues = fc.oneof(
  fc.integer({ min: -1, max: 7 }),
  fc.constantFrom(0.5, -0, 256, 2 ** 32 + 1, 1e15, 1e16, NaN, Infinity, 1n),
  fc.constantFrom(undefined, null, true, '1', 'red', 'Black', 'pink', 'classic', [], {}),
);

/** The keys that lead to every value inside this one. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((
    key,
  ) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

const damages = {
  replace: (holder, key, value) => holder[key] = value,
  remove: (holder, key) => Reflect.deleteProperty(holder, key),
  repeat: (holder, key) => Array.isArray(holder) && holder.push(structuredClone(holder[key])),
};

/** A valid game with one value replaced, removed or repeated, and a move that was legal before. */
const damaged = fc
  .tuple(games, fc.noBias(fc.nat()), fc.constantFrom(...Object.values(damages)), strayValues)
  .map(([game, choice, damage, value]) => {
    const state = { rules: undefined, ...structuredClone(game) };
    const paths = pathsIn(state);
    const path = paths[choice % paths.length];
    damage(path.slice(0, -1).reduce((holder, key) => holder[key], state), path.at(-1), value);
    const [from, to] = legalMoves(game)[0] ?? [[0, 0], [1, 0]];
    return { state, from, to };
  });

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(FishError);
    return { code: error.code, path: error.path };
  }
}

test('the quick check refuses exactly what parseState does', () => {
  const agrees = ({ state }) => {
    const { error } = parseState(state);
    expect(thrownBy(() => checkState(state))).toEqual(
      error && { code: error.code, path: error.path },
    );
  };
  fc.assert(fc.property(damaged, agrees), { numRuns: 5000 });
});

test('a usual state is not parsed', () => {
  fc.assert(fc.property(games, (state) => checkState(state) === state));
});

test.each([
  ...['legalMoves', 'legalPlacements', 'isGameOver', 'ranking'].map((
    name,
  ) => [name, ({ state }) => core[name](state)]),
  ...['whyNotMove', 'applyMove'].map((
    name,
  ) => [name, ({ state, from, to }) => core[name](state, [from, to])]),
  ...['whyNotPlace', 'placePenguin', 'reachableFrom'].map((
    name,
  ) => [name, ({ state, to }) => core[name](state, to)]),
  ['removePlayer', ({ state }) => core.removePlayer(state, 'red')],
  ['gameTree', ({ state }) => core.gameTree(state).mapSuccessors((next) => next.state)],
  ['drawText', drawText],
  ['drawSvg', drawSvg],
])('%s of the plain rules answers, or throws a FishError', (_, call) => {
  // A bigint cannot come from JSON, and arithmetic with one throws.
  const fromJson = damaged.filter(({ state }) =>
    !pathsIn(state).some((path) =>
      typeof path.reduce((holder, key) => holder[key], state) === 'bigint'
    )
  );
  fc.assert(fc.property(fromJson, (input) => void thrownBy(() => call(input))), { numRuns: 500 });
});

const strategies = {
  standard: standardStrategy({ depth: 2 }),
  greedy: greedyStrategy(),
  random: randomStrategy({ seed: 1 }),
  engine: engineStrategy({ nodes: 50 }),
  beginner: engineStrategy({ strength: 'beginner' }),
};

const board = uniformBoard({ rows: 4, columns: 3, fish: 2 });
const player = (color, ...places) => ({ color, score: 0, places });

describe.each([
  ['maximin', ({ state }) => maximin(state, { depth: 3 }), []],
  ['zigZagPlacement', ({ state }) => zigZagPlacement(state), []],
  ['analyse', ({ state }) => analyse(state, { nodes: 50 }), []],
  ['analysePlacement', ({ state }) => analysePlacement(state, { nodes: 50 }), []],
  ['xtreeAnswer', xtreeAnswer, ['state']],
  ['explainXtree', explainXtree, ['state']],
  ...Object.entries(strategies).flatMap((
    [name, { place, move }],
  ) => [
    [`${name}.place`, ({ state }) => place(state), []],
    [`${name}.move`, ({ state }) => move(state), []],
  ]),
])('%s', (_, call, prefix) => {
  test('throws nothing but FishError, and refuses a state as parseState does', () => {
    fc.assert(fc.property(damaged, (input) => {
      const { error } = parseState(input.state);
      const thrown = thrownBy(() => call(input));
      if (error) expect(thrown).toEqual({ code: error.code, path: [...prefix, ...error.path] });
    }));
  });

  test('names each usual fault', () => {
    const red = player('red', [0, 0]);
    const faults = [
      [null, 'wrong-shape'],
      [{ ...newGame(board, 2), board: [[6, 1, 1], ...board] }, 'out-of-range'],
      [{ board: [[1, NaN], [1, 1]], players: [red] }, 'wrong-shape'],
      [{ board: [[0, 1], [1, 1]], players: [red] }, 'hole'],
      [{ board: [[], [1, 1]], players: [red] }, 'hole'],
      [{ board, players: [player('red', [0, 3])] }, 'off-board'],
      [{ board, players: [red, player('white', [0, 0])] }, 'occupied'],
      [{ board, players: [red, player('red', [0, 1])] }, 'repeated-color'],
      [
        { board, players: ['red', 'white', 'brown', 'black', 'red'].map((c) => player(c)) },
        'past-limit',
      ],
      [{ board: [Array(5001).fill(1), [1]], players: [red] }, 'past-limit'],
    ];
    const codes = faults.map(([state]) =>
      thrownBy(() => call({ state, from: [0, 0], to: [1, 0] }))?.code
    );
    expect(codes).toEqual(faults.map(([, code]) => code));
  });
});
