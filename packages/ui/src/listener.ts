import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the whole page, for as long as the component is there. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  // It is added only once. One that was added anew while an event went round would miss that event.
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), listening);
    return () => listening.abort();
  }, [type]);
}
