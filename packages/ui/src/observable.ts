import { useLayoutEffect, useState } from 'preact/hooks';

/** State that lives outside the components, and tells them when it changes. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever the observable changes. */
export function useObserved(observable: Observable | undefined): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => observable?.subscribe(() => redraw({})), [observable]);
}
