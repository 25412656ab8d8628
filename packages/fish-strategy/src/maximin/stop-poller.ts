/** Unwinds a search that its caller has stopped. */
export class SearchStopped extends Error {}

const NODES_BETWEEN_CHECKS = 4096;

/** Polls `shouldStop`: at the first node, and then seldom enough that it costs nothing. */
export class StopPoller {
  private readonly shouldStop: (() => boolean) | undefined;
  private nodesLeft = 0;

  constructor(shouldStop: (() => boolean) | undefined) {
    this.shouldStop = shouldStop;
  }

  /** Counts work, in nodes. Throws `SearchStopped` if the caller wants the search to stop. */
  countNodes(nodes: number): void {
    this.nodesLeft -= nodes;
    if (this.nodesLeft >= 0) return;
    this.nodesLeft = NODES_BETWEEN_CHECKS;
    if (this.shouldStop?.()) throw new SearchStopped();
  }
}
