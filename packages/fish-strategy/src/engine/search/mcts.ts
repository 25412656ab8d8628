import { type Evaluator, FISH_VALUE } from '../eval/evaluate.js';
import { MoveList } from '../position/move-list.js';
import { NO_MOVE, type PackedMove } from '../position/move.js';
import type { EnginePosition } from '../position/position.js';
import { WEIGHT_SCALE } from '../weights/pack.js';
import type { HeuristicSearch, Root } from './heuristic-search.js';
import type { Policy } from './policy.js';
import type { RootMove } from './root-move.js';
import { SearchTree, type TreeNode, UNEXPANDED } from './search-tree.js';
import type { TimeManager } from './timeman.js';

/** With 21 bytes a node, this is 42 MiB. */
const MAX_TREE_SIZE = 2 ** 21;
const MOST_CHILDREN = 16;

const EXPLORATION = 0.35;
const FIRST_PLAY_PENALTY = 0.05;
/** Above 1, it makes the priors more even than the policy has them. */
const POLICY_TEMPERATURE = 1.2;
const UTILITY_OF_A_TILE = 0.02;

/**
 * Monte Carlo tree search by PUCT, for three or four players, each of whom plays for itself. The
 * evaluation takes the place of random playouts, and the policy gives the priors.
 */
export class MonteCarloSearch implements HeuristicSearch {
  depth = 0;
  private readonly tree: SearchTree;
  private readonly nodeOf = new Map<RootMove, TreeNode>();
  private readonly list = new MoveList();
  /** What the last simulation came to: for each player, and as player 0's margin. */
  private readonly utilities: Float64Array;
  private margin = 0;
  /** How large a lead makes a player e times as likely to win. It shrinks as the game goes on. */
  private readonly spread: number;
  private simulations = 0;

  /** The position must be the last one evaluated. */
  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly evaluator: Evaluator,
    private readonly policy: Policy,
    private readonly root: Root,
  ) {
    const wanted = Math.min(8 * time.expectedNodes / evaluator.cost, MAX_TREE_SIZE);
    this.tree = new SearchTree(Math.ceil(wanted) + root.moves.length);
    this.utilities = new Float64Array(position.playerCount);
    const tiles = 0.7 + 1.8 * Math.sqrt(evaluator.info.sharedTiles / 48);
    this.spread = tiles * position.grid.meanFish * FISH_VALUE;
    const total = root.moves.reduce((sum, { priority }) => sum + oddsOf(priority), 0);
    for (const rootMove of root.moves) {
      this.nodeOf.set(rootMove, this.tree.add(rootMove.move, oddsOf(rootMove.priority) / total));
    }
  }

  /** The first iteration evaluates each move once, and each later one doubles the simulations. */
  deepen(): void {
    const { time, root: { lines } } = this;
    const candidates = this.root.candidates();
    const nodes = candidates.map((rootMove) => this.nodeOf.get(rootMove) ?? 0);
    const isFirst = this.simulations === 0;
    const count = isFirst ? candidates.length : this.simulations;
    for (let done = 0; done < count && !time.isStopped; done++) {
      // As in MultiPV, each line takes its turn to choose among the moves below those before it.
      const index = isFirst ? done : this.selectAtRoot(nodes, done % Math.min(lines, nodes.length));
      if (!this.simulate(nodes[index], 1)) break;
      const rootMove = candidates[index];
      // The nth simulation counts n times, because the early ones saw little of the tree.
      const weight = 2 / (this.tree.visits[nodes[index]] + 1);
      rootMove.estimate += weight * (this.margin - rootMove.estimate);
      this.simulations++;
    }
    this.rank();
  }

  expectedReplies(rootMove: RootMove): () => PackedMove {
    const line = this.tree.mainLine(this.nodeOf.get(rootMove) ?? 0);
    return () => line.shift() ?? NO_MOVE;
  }

  /** The most visited moves are the best. Those that are reported go by their margins. */
  private rank(): void {
    const { tree: { visits }, root: { moves, lines, firstRanked } } = this;
    const visitsOf = (rootMove: RootMove): number => visits[this.nodeOf.get(rootMove) ?? 0];
    const ranked = moves.splice(firstRanked)
      .sort((a, b) => visitsOf(b) - visitsOf(a) || b.estimate - a.estimate);
    const visited = ranked.filter((rootMove) => visitsOf(rootMove) > 0).length;
    const reported = ranked.splice(0, Math.min(lines - firstRanked, visited))
      .sort((a, b) => b.value - a.value);
    for (const rootMove of [...reported, ...ranked]) moves.push(rootMove);
  }

  private selectAtRoot(nodes: readonly TreeNode[], first: number): number {
    const { priors, visits, utilities } = this.tree;
    const exploration = EXPLORATION * Math.sqrt(this.simulations);
    let best = first;
    let bestScore = -Infinity;
    for (let index = first; index < nodes.length; index++) {
      const node = nodes[index];
      const score = utilities[node] + exploration * priors[node] / (1 + visits[node]);
      if (score <= bestScore) continue;
      best = index;
      bestScore = score;
    }
    return best;
  }

  /** Children are in the order of their priors, so only the first unvisited one needs a look. */
  private select(parent: TreeNode): TreeNode {
    const { priors, visits, utilities, firstChildren, childCounts } = this.tree;
    const exploration = EXPLORATION * Math.sqrt(visits[parent]);
    const first = firstChildren[parent];
    if (visits[first] === 0) return first;
    let best = first;
    let bestScore = -Infinity;
    let sum = 0;
    for (let node = first; node < first + childCounts[parent]; node++) {
      const count = visits[node];
      // First play urgency: an unvisited move is taken to be a little worse than the mean.
      const utility = count > 0 ? utilities[node] : sum / (visits[parent] - 1) - FIRST_PLAY_PENALTY;
      const score = utility + exploration * priors[node] / (1 + count);
      sum += utility * count;
      if (score > bestScore) {
        best = node;
        bestScore = score;
      }
      if (count === 0) break;
    }
    return best;
  }

  /** Goes down through this node to a leaf, and back. False means that the budget ran out. */
  private simulate(node: TreeNode, ply: number): boolean {
    const { position, tree } = this;
    const move = tree.moves[node];
    const { turn } = position;
    position.makeMove(move);
    const mover = (position.turn === 0 ? position.playerCount : position.turn) - 1;
    // A placement does not say whose it is, so the turn must be right on every visit.
    while (position.placementsLeft > 0 && !position.hasPenguinToPlace()) position.passTurn();
    const isLeaf = tree.childCounts[node] === UNEXPANDED;
    const isEvaluated = isLeaf && this.evaluate();
    // Most leaves are visited only once, so their moves are not listed until the second time.
    if (isEvaluated && tree.visits[node] > 0) this.expand(node);
    const isDone = tree.childCounts[node] === UNEXPANDED
      ? isEvaluated
      : this.simulate(this.select(node), ply + 1);
    position.unmakeMove(move);
    position.turn = turn;
    if (!isDone) return false;
    tree.record(node, this.utilities[mover]);
    this.depth = Math.max(this.depth, ply);
    return true;
  }

  /** A utility is the chance to win, plus a little for the margin so that a sure result is not idle. */
  private evaluate(): boolean {
    const { evaluator, utilities, spread, position: { playerCount, rootMargin, grid } } = this;
    if (!this.time.spend(2 * evaluator.cost)) return false;
    this.margin = evaluator.evaluate();
    const { totals } = evaluator;
    const lead = Math.max(-30, Math.min(rootMargin * FISH_VALUE / spread, 30));
    let most = -Infinity;
    let mean = 0;
    for (let player = 0; player < playerCount; player++) {
      utilities[player] = totals[player] / spread + (player === 0 ? lead : 0);
      most = Math.max(most, utilities[player]);
      mean += totals[player] / playerCount;
    }
    let odds = 0;
    for (let player = 0; player < playerCount; player++) {
      odds += utilities[player] = Math.exp(utilities[player] - most);
    }
    const perTile = UTILITY_OF_A_TILE / (grid.meanFish * FISH_VALUE);
    for (let player = 0; player < playerCount; player++) {
      utilities[player] = utilities[player] / odds + perTile * (totals[player] - mean);
    }
    return true;
  }

  /** Gives the node the likeliest moves of the next player who has any on shared tiles. */
  private expand(node: TreeNode): void {
    const { position, tree, list } = this;
    const isDecided = this.evaluator.info.sharedTiles === 0 && position.placementsLeft === 0;
    if (isDecided || tree.size + MOST_CHILDREN > tree.capacity) return;
    list.count = 0;
    this.policy.listMoves(list);
    while (list.count === 0) {
      position.passTurn();
      this.policy.listMoves(list);
    }
    const count = Math.min(list.count, MOST_CHILDREN);
    const first = tree.firstChildren[node] = tree.size;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const move = list.pick(index);
      total += tree.priors[tree.add(move, oddsOf(list.priorities[index]))];
    }
    for (let child = first; child < tree.size; child++) tree.priors[child] /= total;
    tree.childCounts[node] = count;
  }
}

function oddsOf(priority: number): number {
  return Math.exp(priority / (WEIGHT_SCALE * POLICY_TEMPERATURE));
}
