import { uniformBoard } from '@proj/fish-core';
import { standardStrategy } from '@proj/fish-strategy';
import { onTestFinished, vi } from 'vitest';

export const BOARD = uniformBoard({ rows: 5, columns: 5, fish: 2 });
/** Two or four players fill it, so all of them tie. */
export const FULL_BOARD = uniformBoard({ rows: 4, columns: 2, fish: 1 });

export const honest = standardStrategy({ depth: 1 });
export const never = () => new Promise(() => undefined);
export const refuse = () => {
  throw new Error('no');
};

/** An honest player that logs its calls, with some methods replaced. */
export function spy(methods = {}) {
  const player = { calls: [] };
  for (const name of ['start', 'playingAs', 'playingWith', 'place', 'move', 'end']) {
    player[name] = (...args) => {
      player.calls.push([name, ...structuredClone(args.slice(0, -1))]);
      return (methods[name] ?? honest[name])?.(...args);
    };
  }
  return player;
}

/** Honest for so many calls, and then not. */
export function after(count, usual, misbehave) {
  return (...args) => (count-- > 0 ? usual : misbehave)(...args);
}

/** Stops the referee's clock for this test, so that no call is slow by chance. Returns what moves it on. */
export function stopClock() {
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return (milliseconds) => now += milliseconds;
}
