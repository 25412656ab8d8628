import {
  createStrategy,
  type CreateStrategyOptions,
  type EngineEffort,
  parsePlayerSpec,
  type PlayerSpec,
} from '@proj/fish-strategy/players';
import { type Result, type Strategy } from '@proj/fish-core';
import { type Strength } from '@proj/fish-strategy/engine';
import { passes, readsAndPasses } from './contract.js';
import { state } from './positions.js';
import { has, valueOf } from './results.js';

// The released types.
passes<CreateStrategyOptions, { now?: () => number; penguins?: number; seed?: number }>();
readsAndPasses<
  EngineEffort,
  { milliseconds: number } | { nodes: number } | { strength: Strength }
>();
readsAndPasses<
  PlayerSpec,
  { kind: 'standard'; depth: number } | { kind: 'greedy' } | { kind: 'random'; seed: number } | {
    kind: 'engine';
    effort: EngineEffort;
  }
>();

// The released signatures.
createStrategy satisfies (player: PlayerSpec | string, input?: CreateStrategyOptions) => Strategy;
parsePlayerSpec satisfies (value: unknown) => Result<PlayerSpec>;

// The released behaviour.
has(valueOf(parsePlayerSpec('engine:50n')), { kind: 'engine', effort: { nodes: 50 } });
has(createStrategy('standard:2', { seed: 1, penguins: 1, now: () => 0 }).move(state), [
  [0, 0],
  [1, 0],
]);
