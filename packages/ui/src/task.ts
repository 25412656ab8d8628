import { useEffect, useMemo, useState } from 'preact/hooks';

export type Task<T> = { readonly status: 'running' } | {
  readonly status: 'done';
  readonly value: T;
} | { readonly status: 'failed'; readonly error: unknown; readonly retry: () => void };

/** Runs anew when an input changes. The run before is aborted, and its outcome is never seen. */
export function useTask<T>(
  run: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Task<T> {
  const [retries, setRetries] = useState(0);
  const current = useMemo(() => new AbortController(), [...inputs, retries]);
  const [latest, setLatest] = useState<{ of: AbortController; task: Task<T> }>();
  useEffect(() => {
    const settle = (task: Task<T>): void => {
      if (!current.signal.aborted) setLatest({ of: current, task });
    };
    const retry = (): void => setRetries(retries + 1);
    run(current.signal).then(
      (value) => settle({ status: 'done', value }),
      (error: unknown) => settle({ status: 'failed', error, retry }),
    );
    return () => current.abort();
  }, [current]);
  return latest?.of === current ? latest.task : { status: 'running' };
}
