import { raise } from '@proj/common/fish';

const SLICES = 10;
/** Timers cannot wait longer. */
const LONGEST_LIMIT = 2 ** 31 - 1;

export function requireTimeLimit(milliseconds: number | undefined): void {
  if (milliseconds === undefined || (milliseconds > 0 && milliseconds <= LONGEST_LIMIT)) return;
  const reason = `expected milliseconds above 0 and below 2^31, got ${milliseconds}`;
  raise('out-of-range', reason, ['timeLimit']);
}

/**
 * A timer that does not hold our own pauses against whoever we wait for. It runs in slices, and one
 * that ends late counts as two at most. Returns a function that cancels it.
 */
export function setFairTimeout(milliseconds: number, onTimeout: () => void): () => void {
  const slice = Math.max(1, milliseconds / SLICES);
  let timer: ReturnType<typeof setTimeout>;
  const wait = (left: number): void => {
    const [start, planned] = [performance.now(), Math.min(slice, left)];
    // Timers run before input is read, so the last one only lets a waiting reply in first.
    timer = left <= 0
      ? setTimeout(onTimeout, 0)
      : setTimeout(
        () => wait(left - Math.max(planned, Math.min(performance.now() - start, 2 * slice))),
        planned,
      );
  };
  wait(milliseconds);
  return () => clearTimeout(timer);
}
