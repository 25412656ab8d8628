import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ScreenPlace } from './viewport.js';

/** Is told how many times further apart the fingers are than at first, and the place between them. */
type PinchFollower = (factor: number, middle: ScreenPlace) => void;

/** Uses touch events, because a browser cancels its pointer events as soon as it scrolls. */
export function usePinch(
  target: RefObject<HTMLElement | null>,
  onStart: (middle: ScreenPlace) => PinchFollower,
): void {
  const latestOnStart = useRef(onStart);
  latestOnStart.current = onStart;
  useLayoutEffect(() => {
    let pinch: { readonly gap: number; readonly follow: PinchFollower } | undefined;
    const listener = (event: TouchEvent): void => {
      const [a, b] = event.touches;
      if (event.type !== 'touchmove') pinch = undefined;
      if (!a || !b) return;
      if (event.cancelable) event.preventDefault();
      const gap = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
      if (pinch) pinch.follow(gap / pinch.gap, middle);
      else pinch = { gap, follow: latestOnStart.current(middle) };
    };
    const listening = new AbortController();
    for (const type of ['touchstart', 'touchmove', 'touchend'] as const) {
      target.current?.addEventListener(type, listener, {
        passive: false,
        signal: listening.signal,
      });
    }
    return () => listening.abort();
  }, []);
}
