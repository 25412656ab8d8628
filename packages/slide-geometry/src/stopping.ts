/** Called often during long work. It throws once the caller wants the work to stop. */
export type CheckStop = () => void;

class Stopped extends Error {}

/** What `work` returns, unless `shouldStop` asks it to give up first. */
export function unlessStopped<T>(
  shouldStop: (() => boolean) | undefined,
  work: (checkStop: CheckStop) => T,
): T | { readonly kind: 'stopped' } {
  try {
    return work(() => {
      if (shouldStop?.()) throw new Stopped();
    });
  } catch (error) {
    if (error instanceof Stopped) return { kind: 'stopped' };
    throw error;
  }
}
