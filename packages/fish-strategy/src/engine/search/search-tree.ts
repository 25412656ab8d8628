import type { PackedMove } from '../position/move.js';

/** A node of a `SearchTree`, which stands for the move that leads to it. */
export type TreeNode = number;

/** The `childCount` of a node whose moves have not been listed. */
export const UNEXPANDED = 0;

/** The nodes of a Monte Carlo search, as an array for each field. Siblings are side by side. */
export class SearchTree {
  readonly moves: Int32Array;
  /** The policy's chance that the move is the best of its siblings. */
  readonly priors: Float32Array;
  readonly visits: Int32Array;
  /** The mean of the visits' results, for the player who makes the move. */
  readonly utilities: Float32Array;
  readonly firstChildren: Int32Array;
  readonly childCounts: Uint8Array;
  size = 0;

  constructor(readonly capacity: number) {
    this.moves = new Int32Array(capacity);
    this.priors = new Float32Array(capacity);
    this.visits = new Int32Array(capacity);
    this.utilities = new Float32Array(capacity);
    this.firstChildren = new Int32Array(capacity);
    this.childCounts = new Uint8Array(capacity);
  }

  add(move: PackedMove, prior: number): TreeNode {
    this.moves[this.size] = move;
    this.priors[this.size] = prior;
    return this.size++;
  }

  record(node: TreeNode, utility: number): void {
    this.utilities[node] += (utility - this.utilities[node]) / ++this.visits[node];
  }

  /** The moves below a node, always by the most visited child. */
  mainLine(node: TreeNode): PackedMove[] {
    const { visits, firstChildren, childCounts } = this;
    const line: PackedMove[] = [];
    for (let parent = node; childCounts[parent] !== UNEXPANDED;) {
      const first = firstChildren[parent];
      const counts = visits.subarray(first, first + childCounts[parent]);
      parent = first + counts.indexOf(Math.max(...counts));
      line.push(this.moves[parent]);
    }
    return line;
  }
}
