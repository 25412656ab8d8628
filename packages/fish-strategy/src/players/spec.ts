import { attempt, raise } from '@proj/common/fish';
import { MAX_DEPTH, type Result } from '@proj/fish-core';
import { type Strength, STRENGTHS } from '../engine.js';

/** One of the built-in players, as plain data that can be stored or sent to a thread. */
export type PlayerSpec =
  | { readonly kind: 'standard'; readonly depth: number }
  | { readonly kind: 'greedy' }
  | { readonly kind: 'random'; readonly seed: number }
  | { readonly kind: 'engine'; readonly effort: EngineEffort };

/** How hard the engine works on each turn. */
export type EngineEffort = { readonly milliseconds: number } | { readonly nodes: number } | {
  readonly strength: Strength;
};

const SECONDS_IN: Readonly<Record<string, number>> = { ms: 0.001, s: 1, m: 60 };
const MAX_SECONDS = 1_000_000;

/**
 * Returns the player that a text names, or the problem with it. The forms are `standard:DEPTH`,
 * `greedy`, `random`, `random:SEED`, and `engine` with a time (`engine:100ms`, the default), a number
 * of nodes (`engine:5000n`) or a strength (`engine:casual`), in any case. It never throws.
 *
 * @example
 * ```ts
 * import { parsePlayerSpec } from '@proj/fish-strategy/players';
 *
 * const parsed = parsePlayerSpec('engine:2s');
 * if (parsed.ok) console.log(parsed.value); // => { kind: 'engine', effort: { milliseconds: 2000 } }
 * ```
 */
export function parsePlayerSpec(value: unknown): Result<PlayerSpec> {
  return attempt(() => readSpec(typeof value === 'string' ? value.trim().toLowerCase() : ''));
}

function readSpec(text: string): PlayerSpec {
  const parts = /^(\w+)(?::(.*))?$/.exec(text);
  const [kind, detail] = [parts?.at(1), parts?.at(2)];
  if (kind === 'standard') return { kind, depth: readDepth(detail) };
  if (kind === 'greedy' && detail === undefined) return { kind };
  if (kind === 'random') return { kind, seed: readSeed(detail ?? '0') };
  if (kind === 'engine') return { kind, effort: readEffort(detail ?? '100ms') };
  raise('wrong-shape', 'expected a player such as standard:2, greedy, random or engine:100ms');
}

function readDepth(text: string | undefined): number {
  const depth = Number(text);
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return depth;
  raise('out-of-range', `expected standard:N, with a depth N from 1 to ${MAX_DEPTH}`);
}

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  raise('out-of-range', 'expected random:SEED, with a whole number from 0 to 4294967295');
}

function readEffort(text: string): EngineEffort {
  const strength = STRENGTHS.find((name) => name === text);
  if (strength) return { strength };
  const nodes = /^([1-9]\d{0,8})n(?:odes)?$/.exec(text);
  if (nodes) return { nodes: Number(nodes[1]) };
  const time = /^(\d*\.?\d+)(ms|s|m)$/.exec(text);
  const seconds = time ? Number(time[1]) * SECONDS_IN[time[2]] : 0;
  if (seconds > 0 && seconds <= MAX_SECONDS) return { milliseconds: 1000 * seconds };
  raise(
    'out-of-range',
    `expected the engine with a time (100ms, 2s), nodes (5000n) or one of ${STRENGTHS.join(', ')}`,
  );
}
