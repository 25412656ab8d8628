/** Lets pieces of work run side by side, except those that must have the machine to themselves. */
export class ReadWriteLock {
  private readonly sharing = new Set<Promise<unknown>>();
  private holder: Promise<unknown> | undefined;

  async shared<T>(work: () => Promise<T>): Promise<T> {
    while (this.holder) await this.holder;
    const running = work();
    this.sharing.add(running);
    return running.finally(() => this.sharing.delete(running));
  }

  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    while (this.holder) await this.holder;
    const running = Promise.allSettled(this.sharing).then(work);
    this.holder = Promise.allSettled([running]).then(() => this.holder = undefined);
    return running;
  }
}
