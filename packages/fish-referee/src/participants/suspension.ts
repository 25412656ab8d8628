// A call that holds the thread past its limit may be slow, or the whole process may have been
// stopped, as by Ctrl-Z. No clock tells the two apart, but the signal that resumes a process does.
import { nextTurn } from './event-loop.js';

declare const process: { on?: (signal: 'SIGCONT', listener: () => void) => unknown } | undefined;

let isListening = false;
let lastResumed = -Infinity;

/** The listener changes nothing for the process, and does not keep it alive. Browsers have none. */
export function watchForSuspension(): void {
  if (isListening || typeof process === 'undefined') return;
  isListening = true;
  process.on?.('SIGCONT', () => (lastResumed = performance.now()));
}

/** `time` is on the clock of `performance.now()`. */
export async function wasSuspendedSince(time: number): Promise<boolean> {
  // Signals are delivered between one round of timers and the next.
  await nextTurn();
  await nextTurn();
  return lastResumed >= time;
}
