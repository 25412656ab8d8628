import { useListener } from './listener.js';

/** Right and down are positive. */
export type Heading = readonly [x: number, y: number];

export const HEADINGS: Partial<Record<string, Heading>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface BoardKeys {
  readonly onArrow: (heading: Heading) => void;
  readonly onPress: () => void;
}

/** A key handler for a board: arrows move the focus, and Enter or Space presses. */
export function boardKeys({ onArrow, onPress }: BoardKeys): (event: KeyboardEvent) => void {
  return (event) => {
    const heading = HEADINGS[event.key];
    const isPress = event.key === 'Enter' || event.key === ' ';
    // Alt and Left is Back.
    if (event.altKey || event.ctrlKey || event.metaKey || !(heading || isPress)) return;
    event.preventDefault();
    if (heading) onArrow(heading);
    else if (!event.repeat) onPress();
  };
}

/** Focuses the cell of a board that has this `data-at`, if there is one. */
export function focusCell(board: Element | null, at: readonly number[]): void {
  board?.querySelector<HTMLElement | SVGElement>(`[data-at="${at.join()}"]`)?.focus();
}

/** For when the element that had the focus is about to go. */
export function focusMain(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** The `data-at` of the cell that an event came from, if it came from one. */
export function cellAt(target: EventTarget | null): readonly [number, number] | undefined {
  const at = target instanceof Element && target.closest('[data-at]')?.getAttribute('data-at');
  const [first, second] = at ? at.split(',').map(Number) : [];
  return first === undefined || second === undefined ? undefined : [first, second];
}

/** Listens on the whole page, because not every browser focuses what is clicked. */
export function useEscape(onEscape: () => void): void {
  useListener('keydown', ({ key }) => {
    if (key === 'Escape') onEscape();
  });
}
