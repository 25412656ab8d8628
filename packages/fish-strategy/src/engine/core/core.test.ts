import { classicBoard, FishError, newGame } from '@proj/fish-core';
import { afterEach, expect, test, vi } from 'vitest';
import { analysePlacement } from '../../engine.js';
import { withCore } from './core.js';

const start = newGame(classicBoard(1), 2, 'classic');
const analysis = (options = {}) => analysePlacement(start, { nodes: 2000, ...options });
const currentCore = () => withCore((core) => core);

afterEach(() => vi.unstubAllGlobals());

test('a failure inside the module is a FishError, and spoils no later call', () => {
  const before = analysis();
  const spoiled = currentCore();
  // With its memory overwritten in the middle of a search, the module reads out of bounds.
  const shouldStop = () => {
    new Uint8Array(spoiled.exports.memory.buffer).fill(0x7f);
    return false;
  };
  expect(() => analysis({ shouldStop })).toThrow(
    expect.objectContaining({ name: FishError.name, code: 'engine-failed' }),
  );
  expect(analysis()).toEqual(before);
});

test('a host without WebAssembly is told so', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const engine = await import('../../engine.js');
  expect(() => engine.analysePlacement(start, { nodes: 1 })).toThrow(expect.objectContaining({
    code: 'engine-failed',
    message: expect.stringMatching(/WebAssembly/),
  }));
});

test('what shouldStop throws reaches the caller as it is', () => {
  const before = analysis();
  const own = new RangeError('mine');
  const shouldStop = vi.fn(() => {
    throw own;
  });
  expect(() => analysis({ shouldStop })).toThrow(own);
  expect(shouldStop).toHaveBeenCalledOnce();
  expect(analysis()).toEqual(before);
});

test('shouldStop may itself call the engine', () => {
  const inner = [];
  const shouldStop = () => inner.push(analysis({ nodes: 50 })) < 0;
  expect(analysis({ shouldStop })).toEqual(analysis());
  expect(inner.at(-1)).toEqual(analysis({ nodes: 50 }));
});

test('shouldStop is asked at least every 33 nodes', () => {
  const shouldStop = vi.fn(() => false);
  const { nodes } = analysis({ shouldStop });
  expect(shouldStop.mock.calls.length).toBeGreaterThanOrEqual(nodes / 33);
});

test('small analyses reuse their memory, and that of a large one is let go', () => {
  analysis();
  const core = currentCore();
  const bytes = core.exports.memory.buffer.byteLength;
  for (let count = 0; count < 100; count++) analysis();
  expect([currentCore() === core, core.exports.memory.buffer.byteLength]).toEqual([true, bytes]);
  analysis({ nodes: 1e9, shouldStop: () => true });
  expect(currentCore() === core).toBe(false);
});
