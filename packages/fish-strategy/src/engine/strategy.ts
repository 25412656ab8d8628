import { fishAt, type Position, type State, type Strategy } from '@proj/fish-core';
import { noTileLeft, refuse, requireSeed } from '../refusals.js';
import { analyse, analysePlacement, hasOnlyIslands } from './analyse.js';
import type { Analysis } from './analysis.js';
import { type AnalysisOptions, type Budget, requireBudget } from './options.js';
import { scramble } from './position/zobrist.js';

/** Weakest first. */
export const STRENGTHS = Object.freeze(['beginner', 'casual', 'strong', 'expert'] as const);

export type Strength = (typeof STRENGTHS)[number];

interface Flaws {
  /** By up to how many fish, either way, it misjudges a choice. */
  readonly blur: number;
  /** How much it overrates each fish on the tile that it lands on. */
  readonly greed: number;
}

const FLAWLESS: Flaws = { blur: 0, greed: 0 };

// Weak levels err as people do: they look only a little ahead, mix up choices that are nearly as
// good, and go for rich tiles.
const LEVELS: Readonly<Record<Strength, readonly [AnalysisOptions, Flaws]>> = {
  beginner: [{ nodes: 60, lines: 30 }, { blur: 5, greed: 2 }],
  casual: [{ nodes: 500, lines: 8 }, { blur: 2, greed: 0.5 }],
  strong: [{ nodes: 10_000 }, FLAWLESS],
  expert: [{ nodes: 400_000 }, FLAWLESS],
};

export interface StrengthOptions {
  readonly strength: Strength;
  /** From 0, the default, to 2^32 - 1. It decides which errors the weaker levels make. */
  readonly seed?: number;
  /** As in a budget. */
  readonly shouldStop?: () => boolean;
}

/** The engine as a player, at full strength within a budget for each turn or at a named strength. */
export function engineStrategy(options: Budget | StrengthOptions): Strategy {
  if (!hasStrength(options)) {
    requireBudget(options);
    return strategyWith(options, FLAWLESS, 0);
  }
  const { strength, seed = 0, shouldStop } = options;
  if ('nodes' in options || 'milliseconds' in options) {
    refuse('wrong-shape', 'strength', 'expected either a strength or a budget');
  }
  if (!STRENGTHS.includes(strength)) {
    refuse('out-of-range', 'strength', `expected one of ${STRENGTHS.join(', ')}, got ${strength}`);
  }
  requireSeed(seed);
  const [budget, flaws] = LEVELS[strength];
  const usual = strategyWith({ ...budget, shouldStop }, flaws, seed);
  if (flaws === FLAWLESS) return usual;
  // Nobody enjoys a win because the opponent walked off its own island.
  const careful = engineStrategy({ strength: 'strong', shouldStop });
  return { ...usual, move: (state) => (hasOnlyIslands(state) ? careful : usual).move(state) };
}

function hasStrength(options: Budget | StrengthOptions): options is StrengthOptions {
  return 'strength' in { ...options };
}

function strategyWith(options: AnalysisOptions, { blur, greed }: Flaws, seed: number): Strategy {
  function choose<T>(
    state: State,
    { best }: Analysis<T>,
    tileOf: (choice: T) => Position,
  ): T | undefined {
    if (best.length < 2) return best.at(0)?.choice;
    const luck = fingerprint(state, seed);
    const seen = best.map(({ choice, score }, index) =>
      score + greed * fishAt(state.board, tileOf(choice)) + blur * scramble(luck + index) / 2 ** 31
    );
    return best[seen.indexOf(Math.max(...seen))].choice;
  }
  return {
    place: (state) =>
      choose(state, analysePlacement(state, options), (tile) => tile) ?? noTileLeft(),
    move: (state) => choose(state, analyse(state, options), ([, to]) => to) ?? false,
  };
}

/** Luck comes from the seed and the state alone, so that a strategy has no memory. */
function fingerprint({ board, players }: State, seed: number): number {
  const numbers = [board, ...players.map(({ places }) => places)].flat(2);
  return numbers.reduce((hash, number) => scramble(hash + number), scramble(seed));
}
