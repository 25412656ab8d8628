import { Move } from '../position/move';
import { allocate } from '../support/arena';

/** Siblings are side by side, and a parent keeps their number in the low bits of one field. */
const COUNT_BITS = 5;

/**
 * A mean of `visits` results, with `count` more that add up to `sum`. The nth counts n times, because
 * the early ones saw little of the tree.
 */
export function updatedMean(mean: f64, visits: f64, sum: f64, count: f64): f64 {
  const total = visits + count;
  return mean + (sum - count * mean) * (visits + total + 1) / (total * (total + 1));
}

/** 20 bytes of a `SearchTree`. A node stands for the move that leads to it. */
@unmanaged @final
export class TreeNode {
  move: Move = 0;
  /** The policy's chance that the move is the best of its siblings. */
  prior: f32 = 0;
  visits: i32 = 0;
  /** The weighted mean of the visits' results, for the player who makes the move. */
  utility: f32 = 0;
  /** How many bytes on its first child is, and how many it has. */
  private children: u32 = 0;

  /** It is 0 until the node is expanded. */
  @inline
  get childCount(): i32 {
    return this.children & ((1 << COUNT_BITS) - 1);
  }

  @inline
  child(index: i32): TreeNode {
    const first = changetype<usize>(this) + (this.children >> COUNT_BITS);
    return changetype<TreeNode>(first + index * offsetof<TreeNode>());
  }

  reset(move: Move, prior: f64): void {
    this.move = move;
    this.prior = f32(prior);
    this.visits = 0;
    this.utility = 0;
    this.children = 0;
  }

  adopt(first: TreeNode, count: i32): void {
    this.children = (u32(changetype<usize>(first) - changetype<usize>(this)) << COUNT_BITS) | count;
  }

  /** `sum` is of the utilities of `count` more visits. */
  record(sum: f64, count: i32): void {
    this.utility = f32(updatedMean(this.utility, this.visits, sum, count));
    this.visits += count;
  }

  mostVisitedChild(): TreeNode {
    let best = this.child(0);
    for (let index = 1; index < this.childCount; index++) {
      if (this.child(index).visits > best.visits) best = this.child(index);
    }
    return best;
  }
}

/** The room for the nodes of a Monte Carlo search. */
export class SearchTree {
  private readonly start: usize;
  private size: i32 = 0;

  constructor(private readonly capacity: i32) {
    this.start = allocate(capacity * offsetof<TreeNode>());
  }

  hasRoomFor(nodes: i32): bool {
    return this.size + nodes <= this.capacity;
  }

  add(move: Move, prior: f64): TreeNode {
    const node = changetype<TreeNode>(this.start + this.size++ * offsetof<TreeNode>());
    node.reset(move, prior);
    return node;
  }
}
