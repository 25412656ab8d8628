import { FishError, type State, type Strategy } from '@proj/fish-core';
import { analyse, analysePlacement } from './analyse.js';
import type { Analysis } from './analysis.js';
import { scramble } from './hash.js';
import {
  type AnalysisOptions,
  type Limits,
  refuse,
  requireLimits,
  requireWhole,
} from './options.js';

/** Weakest first. */
export const STRENGTHS = Object.freeze(['beginner', 'casual', 'strong', 'expert'] as const);

export type Strength = (typeof STRENGTHS)[number];

interface Level {
  readonly nodes: number;
  /** How many of the best choices it considers. */
  readonly lines: number;
  /** By up to how many fish it misjudges each of them. */
  readonly blur: number;
}

// Weak levels err as people do: they look only a little ahead, and mix up choices that look alike.
const LEVELS: Readonly<Record<Strength, Level>> = {
  beginner: { nodes: 100, lines: 12, blur: 8 },
  casual: { nodes: 1500, lines: 5, blur: 3 },
  strong: { nodes: 20_000, lines: 1, blur: 0 },
  expert: { nodes: 400_000, lines: 1, blur: 0 },
};

export interface StrengthOptions {
  readonly strength: Strength;
  /** From 0, the default, to 2^32 - 1. It decides which errors the weaker levels make. */
  readonly seed?: number;
}

/** The engine as a player, at full strength within a budget for each turn or at a named strength. */
export function engineStrategy(options: Limits | StrengthOptions): Strategy {
  if (!('strength' in options)) {
    requireLimits(options);
    return strategyWith(options, 0, 0);
  }
  const { strength, seed = 0 } = options;
  if (!STRENGTHS.includes(strength)) {
    refuse('out-of-range', 'strength', `expected one of ${STRENGTHS.join(', ')}, got ${strength}`);
  }
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
  const { blur, ...budget } = LEVELS[strength];
  return strategyWith(budget, blur, seed);
}

function strategyWith(options: AnalysisOptions, blur: number, seed: number): Strategy {
  function choose<T>(state: State, { best }: Analysis<T>): T | undefined {
    if (blur === 0 || best.length === 0) return best.at(0)?.choice;
    const luck = fingerprint(state, seed);
    const seen = best.map(({ score }, index) => score + blur * scramble(luck + index) / 2 ** 32);
    return best[seen.indexOf(Math.max(...seen))].choice;
  }
  return {
    place: (state) => choose(state, analysePlacement(state, options)) ?? noTileLeft(),
    move: (state) => choose(state, analyse(state, options)) ?? false,
  };
}

/** Luck comes from the seed and the state alone, so that a strategy has no memory. */
function fingerprint({ board, players }: State, seed: number): number {
  const numbers = [board, ...players.map(({ places }) => places)].flat(2);
  return numbers.reduce((hash, number) => scramble(hash + number), scramble(seed));
}

function noTileLeft(): never {
  throw new FishError({
    code: 'board-too-small',
    path: [],
    message: 'no tile is left to place on',
  });
}
