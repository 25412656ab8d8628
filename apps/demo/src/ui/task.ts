import { useEffect, useMemo, useState } from 'preact/hooks';

export type Task<T> = { readonly status: 'running' } | {
  readonly status: 'done';
  readonly value: T;
} | { readonly status: 'failed'; readonly error: unknown };

/** Runs anew when an input changes. The run before is aborted, and its outcome is never seen. */
export function useTask<T>(
  run: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Task<T> {
  const current = useMemo(() => new AbortController(), inputs);
  const [latest, setLatest] = useState<{ of: AbortController; task: Task<T> }>();
  useEffect(() => {
    const settle = (task: Task<T>): void => {
      if (!current.signal.aborted) setLatest({ of: current, task });
    };
    run(current.signal).then((value) => {
      settle({ status: 'done', value });
    }, (error: unknown) => {
      settle({ status: 'failed', error });
    });
    return () => {
      current.abort();
    };
  }, [current]);
  return latest?.of === current ? latest.task : { status: 'running' };
}
