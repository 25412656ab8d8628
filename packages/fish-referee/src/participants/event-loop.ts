/** Work that never waits would keep timers and input, and so an abort, from being heard. */
export const LONGEST_BUSY_MILLISECONDS = 20;

/** Resolves once the event loop has had a turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}
