import { classicBoard, FishError, newGame } from '@proj/fish-core';
import { expect, test, vi } from 'vitest';
import { engineStrategy } from '../engine.js';
import { greedyStrategy, randomStrategy } from '../index.js';
import { createStrategy, parsePlayerSpec } from '../players.js';

test.each([
  [' Standard:3 ', { kind: 'standard', depth: 3 }],
  ['greedy', { kind: 'greedy' }],
  ['random', { kind: 'random', seed: 0 }],
  ['random:4294967295', { kind: 'random', seed: 2 ** 32 - 1 }],
  ['engine', { kind: 'engine', effort: { milliseconds: 100 } }],
  ['engine:1.5s', { kind: 'engine', effort: { milliseconds: 1500 } }],
  ['engine:2m', { kind: 'engine', effort: { milliseconds: 120_000 } }],
  ['engine:500nodes', { kind: 'engine', effort: { nodes: 500 } }],
  ['engine:casual', { kind: 'engine', effort: { strength: 'casual' } }],
])('%j names a player', (text, spec) => {
  expect(parsePlayerSpec(text)).toEqual({ ok: true, value: spec });
});

test.each([
  ['standard', 'a depth N'],
  ['standard:65', 'a depth N'],
  ['greedy:2', 'a player such as'],
  ['random:4294967296', 'random:SEED'],
  ['engine:100', 'a time (100ms'],
  ['engine:0ms', 'a time (100ms'],
  ['engine:0n', 'nodes (5000n)'],
  ['', 'a player such as'],
])('%j is refused', (text, message) => {
  expect(parsePlayerSpec(text).error.message).toContain(message);
  expect(() => createStrategy(text)).toThrow(FishError);
});

const state = newGame(classicBoard(1), 2);
const seeds = [1, 2, 3, 4, 5];

test.each([
  ['greedy', () => greedyStrategy()],
  ['random:10', (seed) => randomStrategy({ seed: 10 + seed })],
  ['engine:200n', () => engineStrategy({ nodes: 200 })],
  ['engine:beginner', (seed) => engineStrategy({ strength: 'beginner', seed })],
])('%s plays as the strategy that it names', (text, strategyOf) => {
  expect(seeds.map((seed) => createStrategy(text, { seed }).place(state)))
    .toEqual(seeds.map((seed) => strategyOf(seed).place(state)));
});

test("an engine with a time goes by the caller's clock", () => {
  const now = vi.fn(() => now.mock.calls.length);
  createStrategy('engine:5ms', { now }).place(state);
  expect(now).toHaveBeenCalled();
  expect(() => createStrategy('engine:5ms')).toThrow('now: ');
});
