/** A function that is told what happens. It may return a promise, which nobody waits for. */
export type Observer<Notice> = (notice: Notice) => unknown;

/** One that leaves a promise open for this long is taken to hang. */
const HANG_MILLISECONDS = 10_000;

/** Sends notices to observers. One that throws, rejects or hangs hears no more. */
export class Observers<Notice> {
  /** For each observer, when its open promises were made, oldest first. */
  private readonly open: Map<Observer<Notice>, Set<{ readonly since: number }>>;

  constructor(observers: readonly Observer<Notice>[] = []) {
    this.open = new Map(observers.map((observer) => [observer, new Set()]));
  }

  tell(notice: Notice): void {
    this.tellEach(() => structuredClone(notice));
  }

  /** `makeNotice` is called for each observer, and must return what nobody else holds. */
  tellEach(makeNotice: () => Notice): void {
    for (const [observer, promises] of this.open) {
      const drop = (): boolean => this.open.delete(observer);
      const [oldest] = promises;
      if (oldest && performance.now() - oldest.since > HANG_MILLISECONDS) {
        drop();
        continue;
      }
      try {
        const returned = observer(makeNotice());
        if (!(returned instanceof Promise)) continue;
        const promise = { since: performance.now() };
        promises.add(promise);
        returned.then(() => promises.delete(promise), drop);
      } catch {
        drop();
      }
    }
  }
}
