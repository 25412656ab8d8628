/**
 * A timer that lets in whatever has already arrived before it goes off, so that a pause of ours is
 * not held against the other side. Returns a function that cancels it.
 */
export function setTimeoutAfterInput(milliseconds: number, onTimeout: () => void): () => void {
  // Timers run before input is read, and the second one runs in the next turn of the event loop.
  let timer = setTimeout(() => (timer = setTimeout(onTimeout)), milliseconds);
  return () => clearTimeout(timer);
}
