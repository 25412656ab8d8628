/** Begins some work, and rejects once `signal` aborts, without waiting for work that may never end. */
export async function unlessAborted<T>(
  begin: () => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  if (!signal) return begin();
  signal.throwIfAborted();
  let wake = (): void => undefined;
  const aborted = new Promise<void>((resolve) => wake = resolve);
  signal.addEventListener('abort', wake);
  try {
    const work = begin();
    await Promise.race([Promise.allSettled([work]), aborted]);
    signal.throwIfAborted();
    return await work;
  } finally {
    signal.removeEventListener('abort', wake);
  }
}
