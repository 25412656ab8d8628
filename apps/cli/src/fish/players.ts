import { MAX_DEPTH, type Strategy } from '@proj/fish-core';
import { greedyStrategy, randomStrategy, standardStrategy } from '@proj/fish-strategy';
import { engineStrategy, type Strength, STRENGTHS } from '@proj/fish-strategy/engine';
import { InvalidArgumentError } from 'commander';
import { parseCount, parseSeconds, parseSeed } from '../io/program.js';

/** A PLAYER of our own, as plain data that a thread can be sent. */
export type StrategySpec =
  | { readonly kind: 'standard'; readonly depth: number }
  | { readonly kind: 'greedy' }
  | { readonly kind: 'random'; readonly seed: number }
  | { readonly kind: 'engine'; readonly effort: Effort };

type Effort = { readonly milliseconds: number } | { readonly nodes: number } | {
  readonly strength: Strength;
};

export const PLAYER_HELP = `
PLAYER is one of:
  standard:N     zig-zag placement and maximin at depth N
  greedy         places on, and moves to, the richest tile that it can
  random[:SEED]  any legal choice
  engine:100ms   the engine, with any time for each turn
  engine:5000n   the engine, with so many nodes for each turn, which repeats exactly
  engine:NAME    the engine at a strength: ${STRENGTHS.join(', ')}`;

export function parseStrategy(text: string): StrategySpec {
  const [, kind, detail] = /^(\w+)(?::(.*))?$/.exec(text.trim().toLowerCase()) ?? [];
  if (kind === 'greedy' && detail === undefined) return { kind };
  if (kind === 'random') return { kind, seed: parseSeed(detail ?? '0') };
  if (kind === 'engine') return { kind, effort: parseEffort(detail ?? '100ms') };
  if (kind !== 'standard') {
    throw new InvalidArgumentError(
      'Expected a player such as standard:2, greedy, random or engine:100ms.',
    );
  }
  const depth = Number(detail);
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return { kind, depth };
  throw new InvalidArgumentError(`Expected standard:N, with a depth N from 1 to ${MAX_DEPTH}.`);
}

function parseEffort(text: string): Effort {
  const strength = STRENGTHS.find((name) => name === text);
  if (strength) return { strength };
  const [, nodes] = /^(\d+)n(?:odes)?$/.exec(text) ?? [];
  if (nodes) return { nodes: parseCount(nodes) };
  if (/^[\d.]+m?s$|^[\d.]+m$/.test(text)) return { milliseconds: 1000 * parseSeconds(text) };
  throw new InvalidArgumentError(
    `Expected the engine with a time (100ms, 2s), nodes (5000n) or one of ${STRENGTHS.join(', ')}.`,
  );
}

export function strategyOf(spec: StrategySpec, seed: number): Strategy {
  switch (spec.kind) {
    case 'standard':
      return standardStrategy(spec);
    case 'greedy':
      return greedyStrategy();
    case 'random':
      return randomStrategy({ seed: (spec.seed + seed) >>> 0 });
    case 'engine':
      if ('strength' in spec.effort) return engineStrategy({ ...spec.effort, seed });
      return engineStrategy(
        'nodes' in spec.effort ? spec.effort : { ...spec.effort, now: () => performance.now() },
      );
  }
}
