/** Unwinds a search that its caller has stopped. */
export class Stopped extends Error {}

const WORK_BETWEEN_CHECKS = 4096;

/** Asks the caller whether to stop: at once, and then seldom enough that asking costs nothing. */
export class Watchdog {
  private readonly shouldStop: (() => boolean) | undefined;
  private workLeft = 0;

  constructor(shouldStop: (() => boolean) | undefined) {
    this.shouldStop = shouldStop;
  }

  /** Notes some work, where 1 is about one node. */
  spend(work: number): void {
    this.workLeft -= work;
    if (this.workLeft >= 0) return;
    this.workLeft = WORK_BETWEEN_CHECKS;
    if (this.shouldStop?.()) throw new Stopped();
  }
}
