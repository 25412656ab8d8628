import { IslandSolver } from '../endgame/island-solver.js';
import { Partition } from '../endgame/partition.js';
import { RootProver } from '../endgame/root-prover.js';
import { EndgameSolver } from '../endgame/solver.js';
import { Evaluator } from '../eval/evaluate.js';
import { MoveList } from '../position/move-list.js';
import { fromOf, NO_MOVE, type PackedMove } from '../position/move.js';
import { generateMoves } from '../position/movegen.js';
import type { EnginePosition } from '../position/position.js';
import { MovePicker } from './movepick.js';
import { extractPv } from './pv.js';
import { RootMove } from './root-move.js';
import { RootRanking } from './root-ranking.js';
import { AlphaBetaSearch } from './search.js';
import { type HeuristicSearch, Root } from './heuristic-search.js';
import { MonteCarloSearch } from './mcts.js';
import { Policy } from './policy.js';
import type { TimeManager } from './timeman.js';

const MAX_ITERATIONS = 64;

/** The solver only takes on positions with at most this many tiles still in play. */
const MAX_TILES_TO_SOLVE = 96;

/** No position that the solver takes on has more moves, so this limit never spoils a proof. */
const MAX_ROOT_MOVES = 6 * MAX_TILES_TO_SOLVE;

/** The priority of a move that the policy does not rate, as it leads to no shared tile. */
const UNRATED = -4096;

/** About how many more contested tiles the solver can manage with twice the nodes. */
const TILES_PER_DOUBLING = 1.2;

/**
 * One analysis, by iterative deepening. After each iteration the endgame solver gets a slice of the
 * budget, if a proof looks within reach.
 */
export class RootSearch {
  readonly ranking: RootRanking;
  /** Most promising first. */
  readonly rootMoves: RootMove[];
  isExact = false;

  private readonly islandSolver: IslandSolver;
  private readonly evaluator: Evaluator;
  private readonly partition: Partition;
  private readonly search: HeuristicSearch;
  private readonly solver: EndgameSolver;
  private readonly contestedTiles: number;
  private readonly isSolvable: boolean;

  /** `searchMoves` limits the root to those moves, of which the first must be the most promising. */
  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly lines: number,
    searchMoves?: readonly PackedMove[],
  ) {
    this.islandSolver = new IslandSolver(position, time);
    const evaluator = this.evaluator = new Evaluator(position, this.islandSolver);
    const movePicker = new MovePicker(position);
    this.ranking = new RootRanking(position.rootMargin, position.playerCount);
    this.partition = new Partition(position, this.islandSolver);
    const policy = new Policy(position, evaluator.info);
    this.solver = new EndgameSolver(position, time, this.partition, evaluator, movePicker);

    const isPlacing = position.placementsLeft > 0;
    if (!isPlacing) this.partition.scan();
    this.contestedTiles = isPlacing ? position.grid.tileCount : this.partition.contestedTiles;
    this.isSolvable = this.contestedTiles + this.partition.islandTiles <= MAX_TILES_TO_SOLVE;
    const isFilling = !isPlacing && !(this.partition.contenders & 1);
    const fill = isFilling && !searchMoves ? this.bestFill() : NO_MOVE;
    this.rootMoves = this.listRootMoves(policy, evaluator.evaluate(), searchMoves, fill);

    const root = new Root(this.rootMoves, lines, isFilling);
    this.search = position.playerCount <= 2
      ? new AlphaBetaSearch(position, time, evaluator, policy, movePicker, root)
      : new MonteCarloSearch(position, time, evaluator, policy, root);
  }

  get depth(): number {
    return this.search.depth;
  }

  run(): void {
    const { time, rootMoves } = this;
    if (rootMoves.length === 0) return;
    const prover = new RootProver(this.solver, time, this.ranking);
    const last = Math.min(MAX_ITERATIONS, this.contestedTiles + 1);
    for (let iteration = 1; iteration <= last && !time.isExhausted && !this.isExact; iteration++) {
      this.search.deepen();
      const nodeLimit = iteration < last ? this.solverNodeLimit() : Infinity;
      if (!this.isSolvable || nodeLimit === 0) continue;
      this.isExact = time.withNodeLimit(nodeLimit, () => {
        prover.advance(rootMoves, this.lines);
      });
    }
  }

  /** The play expected after a root move. It is perfect play if the move's margin is exact. */
  principalVariation(rootMove: RootMove): PackedMove[] {
    const { position, time, search, solver } = this;
    const { move, isExact, lowerBound: margin } = rootMove;
    if (!isExact) return extractPv(position, move, search.expectedReplies(rootMove));
    const keepsMargin = (next: PackedMove): boolean =>
      position.turn === 0
        ? solver.afterMove(next, margin) >= margin
        : solver.afterMove(next, margin + 1) <= margin;

    return extractPv(position, move, (legal) => {
      // A guess could contradict the margin, so the line ends where the budget does.
      const perfect = time.isStopped ? undefined : this.worthTrying(legal).find(keepsMargin);
      return perfect === undefined || time.isStopped ? NO_MOVE : perfect;
    });
  }

  /** With only islands left, tries just the best fill, since bad ones are slow to refute. */
  private worthTrying(legal: PackedMove[]): PackedMove[] {
    const { position, partition } = this;
    if (position.placementsLeft > 0) return legal;
    partition.scan();
    if (partition.contenders & (1 << position.turn)) return legal;
    return [this.islandSolver.bestMove(position.penguinAt[fromOf(legal[0])])];
  }

  private bestFill(): PackedMove {
    const { position: { firstPenguin, endPenguin }, partition: { isOnIsland } } = this;
    const penguin = isOnIsland.subarray(firstPenguin[0], endPenguin[0]).indexOf(1);
    return penguin < 0 ? NO_MOVE : this.islandSolver.bestMove(penguin);
  }

  /** The best fill if there is one, then the moves by the policy, and then those on islands. */
  private listRootMoves(
    policy: Policy,
    estimate: number,
    searchMoves: readonly PackedMove[] | undefined,
    fill: PackedMove,
  ): RootMove[] {
    const { position, partition } = this;
    const isOnIsland = (move: PackedMove): boolean =>
      position.placementsLeft === 0 && partition.isOnIsland[position.penguinAt[fromOf(move)]] === 1;
    if (searchMoves) {
      return searchMoves.map((move) => new RootMove(move, isOnIsland(move), 0, estimate));
    }

    const list = new MoveList();
    policy.listMoves(list);
    if (position.placementsLeft === 0) {
      const rated = list.count;
      const isUnrated = this.evaluator.info.isActive.map((isActive) => 1 - isActive);
      generateMoves(position, list, isUnrated);
      list.priorities.fill(UNRATED, rated);
    }
    const { moves, priorities, count } = list;
    const rankOf = (index: number): number =>
      moves[index] === fill
        ? 0
        : -2 * UNRATED - priorities[index] + (isOnIsland(moves[index]) ? 1 : 0);
    // Numeric keys sort quickly even in their thousands.
    const sortKeys = new Float64Array(count).map((_, index) => rankOf(index) * count + index)
      .sort();
    return Array.from(sortKeys.subarray(0, Math.max(MAX_ROOT_MOVES, this.lines)), (sortKey) => {
      const move = moves[sortKey % count];
      return new RootMove(move, isOnIsland(move), priorities[sortKey % count], estimate);
    });
  }

  /** The solver gets no nodes while a proof is out of reach, and most once one is likely. */
  private solverNodeLimit(): number {
    const { nodesUsed } = this.time;
    const likelyTiles = TILES_PER_DOUBLING * Math.log2(nodesUsed + 1);
    if (this.contestedTiles <= likelyTiles) return 6 * nodesUsed;
    return this.contestedTiles <= likelyTiles + 4 ? Math.ceil(nodesUsed / 3) : 0;
  }
}
