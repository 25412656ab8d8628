import { useState } from 'preact/hooks';

/** A state hook whose value outlives its view, so that Back finds things as they were left. */
export function remembered<T>(initial: T): () => [T, (next: T) => void] {
  let kept = initial;
  return function useRemembered() {
    const [value, setValue] = useState(kept);
    return [value, (next) => {
      kept = next;
      setValue(next);
    }];
  };
}
