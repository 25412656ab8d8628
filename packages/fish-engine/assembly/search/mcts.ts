import { Evaluator } from '../eval/evaluate';
import { Move, NO_MOVE } from '../position/move';
import { MoveList } from '../position/move-list';
import { Position } from '../position/position';
import { higher } from '../support/numbers';
import { sort } from '../support/sort';
import { HeuristicSearch } from './heuristic-search';
import { POLICY_SCALE } from './move-features';
import { LearnedPolicy } from './policy';
import { RootChoices } from './root-choices';
import { RootMove } from './root-move';
import { SearchTree, TreeNode, updatedMean } from './search-tree';
import { TimeManager } from './timeman';
import { Utilities } from './utilities';

/** With 20 bytes a node, this is 40 MiB. */
const MAX_TREE_SIZE = 1 << 21;
const MOST_CHILDREN = 16;
/** Visits are counted in 32 bits. */
const MOST_SIMULATIONS = 1 << 30;

/**
 * The tree is deep, so the way down costs more than the leaf. A node that has had many visits changes
 * little with one more, and so takes several simulations before the search goes back up.
 */
const VISITS_PER_EXTRA_SIMULATION = 8;

const EXPLORATION = 0.32;
/** Trying a bad move at the root spoils no parent's mean. */
const ROOT_EXPLORATION = 0.55;
const FIRST_PLAY_PENALTY = 0.02;
/** Above 1, it makes the priors more even than the policy has them. */
const POLICY_TEMPERATURE = 1.4;

/**
 * Monte Carlo tree search by PUCT, for three or four players, each of whom plays for itself. The
 * evaluation takes the place of random playouts, and the policy gives the priors.
 */
export class MonteCarloSearch extends HeuristicSearch {
  private readonly tree: SearchTree;
  private readonly list: MoveList = new MoveList();
  /** What all the simulations so far add up to: for each player, and as player 0's margin. */
  private readonly utilities: Utilities;
  private margins: f64 = 0;
  private simulations: i32 = 0;

  /** The position must be the last one evaluated. */
  constructor(
    private readonly position: Position,
    private readonly time: TimeManager,
    private readonly evaluator: Evaluator,
    private readonly policy: LearnedPolicy,
    private readonly root: RootChoices,
  ) {
    super();
    const moves = root.moves;
    const wanted = min(8 * time.expectedNodes / evaluator.cost, MAX_TREE_SIZE);
    this.tree = new SearchTree(i32(ceil(wanted)) + moves.length);
    this.utilities = new Utilities(position, evaluator.extractor.sharedTiles);
    const total = moves.reduce<f64>((sum, rootMove) => sum + oddsOf(rootMove.priority), 0);
    for (let index = 0; index < moves.length; index++) {
      moves[index].node = this.tree.add(moves[index].move, oddsOf(moves[index].priority) / total);
    }
  }

  /** The first iteration evaluates each move once, and each later one doubles the simulations. */
  deepen(): void {
    const candidates = this.root.candidates();
    const lines = min(this.root.lines, candidates.length);
    const isFirst = this.simulations === 0;
    const end = isFirst ? candidates.length : 2 * min(this.simulations, MOST_SIMULATIONS / 2);
    for (let step = 0; this.simulations < end && !this.time.isStopped; step++) {
      // As in MultiPV, each line takes its turn to choose among the moves below those before it.
      const rootMove = candidates[isFirst ? step : this.selectAtRoot(candidates, step % lines)];
      const margins = this.margins, visits = visitsOf(rootMove);
      const count = this.simulate(nodeOf(rootMove), 1, MOST_SIMULATIONS);
      if (count === 0) break;
      rootMove.estimate = updatedMean(rootMove.estimate, visits, this.margins - margins, count);
    }
    this.rank();
  }

  expectedReply(rootMove: RootMove, ply: i32): Move {
    let node = nodeOf(rootMove);
    for (let step = 0; step <= ply; step++) {
      if (node.childCount === 0) return NO_MOVE;
      node = node.mostVisitedChild();
    }
    return node.move;
  }

  /** The most visited moves are the best. Those that are reported go by their margins. */
  private rank(): void {
    const moves = this.root.moves, first = this.root.firstRanked;
    const ranked = sort<RootMove>(moves.slice(first), isBetterTried);
    let count = min(this.root.lines - first, ranked.length);
    while (count > 0 && visitsOf(ranked[count - 1]) === 0) count--;
    const reported = sort<RootMove>(ranked.slice(0, count), (a, b) => a.value > b.value);
    for (let index = 0; index < ranked.length; index++) {
      moves[first + index] = index < count ? reported[index] : ranked[index];
    }
  }

  private selectAtRoot(candidates: RootMove[], first: i32): i32 {
    const exploration = ROOT_EXPLORATION * sqrt(f64(this.simulations));
    let best = first;
    let bestScore: f64 = -Infinity;
    for (let index = first; index < candidates.length; index++) {
      const node = nodeOf(candidates[index]);
      const score = exploration * node.prior / (1 + node.visits) + node.utility;
      if (score <= bestScore) continue;
      best = index;
      bestScore = score;
    }
    return best;
  }

  /** Children are in the order of their priors, so only the first unvisited one needs a look. */
  private selectChild(parent: TreeNode, visits: i32): TreeNode {
    if (parent.child(0).visits === 0) return parent.child(0);
    const exploration = EXPLORATION * sqrt(f64(visits));
    const count = parent.childCount;
    let best = 0, index = 0;
    let bestScore: f64 = -Infinity, sum: f64 = 0;
    do {
      const node = parent.child(index);
      const score = exploration * node.prior / (1 + node.visits) + node.utility;
      sum += f64(node.utility) * node.visits;
      best = select(index, best, score > bestScore);
      bestScore = higher(bestScore, score);
    } while (++index < count && parent.child(index).visits > 0);
    if (index === count) return parent.child(best);

    // First play urgency: an unvisited move is taken to be a little worse than the mean.
    const utility = sum / (visits - 1) - FIRST_PLAY_PENALTY;
    const isNewBest = utility + exploration * parent.child(index).prior > bestScore;
    return parent.child(isNewBest ? index : best);
  }

  /**
   * Goes down through this node to a leaf, and back, up to `most` times, and says how many. That is 0
   * only if the budget ran out.
   */
  private simulate(node: TreeNode, ply: i32, most: i32): i32 {
    const position = this.position, sums = this.utilities.sums;
    const turn = position.turn;
    position.makeMove(node.move);
    const mover = (position.turn === 0 ? position.playerCount : position.turn) - 1;
    const before = sums[mover];
    // A placement does not say whose it is, so the turn must be right on every visit.
    while (position.isPlacing && !position.hasPenguinToPlace()) position.passTurn();
    // Most leaves are visited only once, so their moves are not listed until the second time.
    if (node.childCount === 0 && node.visits > 0) this.expand(node);
    const batch = min(1 + node.visits / VISITS_PER_EXTRA_SIMULATION, most);
    let count = 0;
    while (count < batch && !this.time.isStopped) {
      count += node.childCount === 0
        ? i32(this.evaluate())
        : this.simulate(this.selectChild(node, node.visits + count), ply + 1, batch - count);
    }
    position.unmakeMove(node.move);
    position.turn = turn;
    if (count === 0) return 0;
    node.record(sums[mover] - before, count);
    this.depth = max(this.depth, ply);
    return count;
  }

  private evaluate(): bool {
    if (!this.time.spend(2 * this.evaluator.cost)) return false;
    this.margins += this.evaluator.evaluate();
    this.utilities.add(this.evaluator.totals);
    this.simulations++;
    return true;
  }

  /** Gives the node the likeliest moves of the next player who has any on shared tiles. */
  private expand(node: TreeNode): void {
    const list = this.list, extractor = this.evaluator.extractor;
    if (!this.tree.hasRoomFor(MOST_CHILDREN)) return;
    extractor.survey();
    if (extractor.isDecided) return;
    list.count = 0;
    this.policy.listMoves(list);
    while (list.count === 0) {
      this.position.passTurn();
      this.policy.listMoves(list);
    }
    const count = min(list.count, MOST_CHILDREN);
    let total: f64 = 0;
    for (let index = 0; index < count; index++) {
      const move = list.pick(index);
      const child = this.tree.add(move, oddsOf(list.priorities[index]));
      if (index === 0) node.adopt(child, count);
      total += child.prior;
    }
    for (let index = 0; index < count; index++) {
      const child = node.child(index);
      child.prior = f32(f64(child.prior) / total);
    }
  }
}

function nodeOf(rootMove: RootMove): TreeNode {
  return changetype<TreeNode>(rootMove.node);
}

function visitsOf(rootMove: RootMove): i32 {
  return nodeOf(rootMove).visits;
}

function isBetterTried(a: RootMove, b: RootMove): bool {
  return visitsOf(a) === visitsOf(b) ? a.estimate > b.estimate : visitsOf(a) > visitsOf(b);
}

function oddsOf(priority: i32): f64 {
  return Math.exp(f64(priority) / (POLICY_TEMPERATURE * POLICY_SCALE));
}
