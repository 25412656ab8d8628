import { raise, requireWhole } from '@proj/common/fish';
import { fishAt, type Position, type State, type Strategy } from '@proj/fish-core';
import { noTileLeft } from '../no-tile-left.js';
import { requireSeed } from '../seed.js';
import { hasOnlyIslands, searchMoves, searchPlacements } from './analyse.js';
import type { Analysis } from './analysis.js';
import { mix32 } from './mix.js';
import { type AnalysisOptions, type Budget, hasOption, requireBudget } from './options.js';

/** The names of the engine's skill levels, weakest first. */
export const STRENGTHS = Object.freeze(['beginner', 'casual', 'strong', 'expert'] as const);

/** One of `STRENGTHS`. */
export type Strength = (typeof STRENGTHS)[number];

/** What a state does not say of the placing. */
export interface PenguinCount {
  /** How many penguins each player places: by default 6 - N, for the N players of the state. */
  readonly penguins?: number;
}

interface Handicap {
  /** By up to how many fish, either way, it misjudges a choice. */
  readonly noise: number;
  /** How much it overrates each fish on the tile that it lands on. */
  readonly greed: number;
}

const NO_HANDICAP: Handicap = { noise: 0, greed: 0 };

// Weak levels err as people do: they look only a little ahead, mix up choices that are nearly as
// good, and go for rich tiles.
const SKILL_LEVELS: Readonly<Record<Strength, readonly [AnalysisOptions, Handicap]>> = {
  beginner: [{ nodes: 60, lines: 30 }, { noise: 12, greed: 2.5 }],
  casual: [{ nodes: 250, lines: 8 }, { noise: 4, greed: 0.75 }],
  strong: [{ nodes: 10_000 }, NO_HANDICAP],
  expert: [{ nodes: 400_000 }, NO_HANDICAP],
};

/** The options of `engineStrategy` for a named skill level, in place of a budget. */
export interface StrengthOptions {
  /** How well to play. */
  readonly strength: Strength;
  /** From 0, the default, to 2^32 - 1. It decides which errors the weaker levels make. */
  readonly seed?: number;
  /** Asked many times a millisecond. Return true to take the best answer so far. */
  readonly shouldStop?: () => boolean;
}

/**
 * Returns the engine as a strategy. Given a budget, it plays as well as it can within that budget
 * on each turn. Given a strength, it plays at that skill level, and always the same way for the
 * same seed and state.
 *
 * Throws a `FishError` for a bad budget, strength or seed. The strategy's `place` throws a
 * `FishError` if no tile is left, and both methods throw one for a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { engineStrategy } from '@proj/fish-strategy/engine';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * const engine = engineStrategy({ strength: 'strong' });
 * console.log(JSON.stringify(engine.move(state))); // => [[0,0],[3,1]]
 * ```
 */
export function engineStrategy(options: (Budget | StrengthOptions) & PenguinCount): Strategy {
  const { penguins } = options;
  if (penguins !== undefined) requireWhole('penguins', penguins, 1);
  if (!hasOption(options, 'strength')) {
    requireBudget(options);
    return strategyWith(options, NO_HANDICAP, 0);
  }
  const { strength, seed = 0, shouldStop } = options;
  if (hasOption(options, 'nodes') || hasOption(options, 'milliseconds')) {
    raise('wrong-shape', 'expected either a strength or a budget', ['strength']);
  }
  if (!STRENGTHS.includes(strength)) {
    const reason = `expected one of ${STRENGTHS.join(', ')}, got ${strength}`;
    raise('out-of-range', reason, ['strength']);
  }
  requireSeed(seed);
  const [budget, handicap] = SKILL_LEVELS[strength];
  const usual = strategyWith({ ...budget, shouldStop, penguins }, handicap, seed);
  if (handicap === NO_HANDICAP) return usual;
  // Even a weak level fills its islands well, since wasting them would spoil the game for a person.
  const careful = engineStrategy({ strength: 'strong', shouldStop });
  return { ...usual, move: (state) => (hasOnlyIslands(state) ? careful : usual).move(state) };
}

function strategyWith(
  options: AnalysisOptions & PenguinCount,
  { noise, greed }: Handicap,
  seed: number,
): Strategy {
  function choose<T>(
    state: State,
    { best }: Analysis<T>,
    tileOf: (choice: T) => Position,
  ): T | undefined {
    if (best.length < 2) return best.at(0)?.choice;
    const hash = hashState(state, seed);
    const perceived = best.map(({ choice, score }, index) =>
      score + greed * fishAt(state.board, tileOf(choice)) + noise * mix32(hash + index) / 2 ** 31
    );
    return best[perceived.indexOf(Math.max(...perceived))].choice;
  }
  // The weak levels choose by the scores of several lines, as an analysis gives them.
  const focus = { isPlaying: noise === 0 };
  return {
    place: (state) =>
      choose(state, searchPlacements(state, options, focus), (tile) => tile) ?? noTileLeft(),
    move: (state) => choose(state, searchMoves(state, options, focus), ([, to]) => to) ?? false,
  };
}

/** The noise comes from the seed and the state alone, so that a strategy has no memory. */
function hashState({ board, players }: State, seed: number): number {
  const numbers = [board, ...players.map(({ places }) => places)].flat(2);
  return numbers.reduce((hash, number) => mix32(hash + number), mix32(seed));
}
