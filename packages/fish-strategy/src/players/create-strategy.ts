import { raise, unwrap } from '@proj/common/fish';
import type { Strategy } from '@proj/fish-core';
import { engineStrategy } from '../engine.js';
import { greedyStrategy, randomStrategy, standardStrategy } from '../index.js';
import { requireSeed } from '../seed.js';
import { type EngineEffort, parsePlayerSpec, type PlayerSpec } from './spec.js';

/** What a player may need from outside. */
export interface CreateStrategyOptions {
  /** From 0, the default, to 2^32 - 1. It decides the luck of `random` and of the weaker strengths. */
  readonly seed?: number;
  /** A clock in milliseconds, such as `() => performance.now()`. An engine with a time needs it. */
  readonly now?: () => number;
  /** How many penguins each player places, which the engine plans for: by default 6 - N. */
  readonly penguins?: number;
}

/**
 * Returns the strategy of a built-in player, given as a text such as `engine:casual` or as what
 * `parsePlayerSpec` made of it. Throws a `FishError` if the text names no player, the seed is out of
 * range, or an engine with a time has no clock.
 *
 * @example
 * ```ts
 * import { classicBoard, newGame } from '@proj/fish-core';
 * import { createStrategy } from '@proj/fish-strategy/players';
 *
 * console.log(createStrategy('standard:2').place(newGame(classicBoard(1), 2))); // => [ 0, 0 ]
 * ```
 */
export function createStrategy(
  player: PlayerSpec | string,
  { seed = 0, now, penguins }: CreateStrategyOptions = {},
): Strategy {
  const spec = typeof player === 'string' ? unwrap(parsePlayerSpec(player)) : player;
  requireSeed(seed);
  switch (spec.kind) {
    case 'standard':
      return standardStrategy(spec);
    case 'greedy':
      return greedyStrategy();
    case 'random':
      return randomStrategy({ seed: (spec.seed + seed) >>> 0 });
    case 'engine':
      return engineWith(spec.effort, { seed, now, penguins });
    default:
      raise('wrong-shape', 'expected a text, or the value that parsePlayerSpec found in one');
  }
}

function engineWith(
  effort: EngineEffort,
  { seed, now, penguins }: CreateStrategyOptions,
): Strategy {
  if ('strength' in effort) return engineStrategy({ ...effort, seed, penguins });
  if ('nodes' in effort) return engineStrategy({ ...effort, penguins });
  if (now) return engineStrategy({ ...effort, now, penguins });
  raise('wrong-shape', 'an engine with a time needs a clock: () => performance.now()', ['now']);
}
