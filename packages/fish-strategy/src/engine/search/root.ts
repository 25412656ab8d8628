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
import { INFINITE, Search } from './search.js';
import type { TimeManager } from './timeman.js';

const MAX_DEPTH = 64;

/** The solver only takes on positions with at most this many tiles still in play. */
const MAX_TILES_TO_SOLVE = 96;

/** No position that the solver takes on has more moves, so this limit never spoils a proof. */
const MAX_ROOT_MOVES = 6 * MAX_TILES_TO_SOLVE;

/** About how many more contested tiles the solver can manage with twice the nodes. */
const TILES_PER_DOUBLING = 1.25;

/**
 * One analysis, by iterative deepening. After each iteration the endgame solver gets a slice of the
 * budget, if a proof looks within reach.
 */
export class RootSearch {
  readonly ranking: RootRanking;
  /** Most promising first. */
  readonly rootMoves: RootMove[];
  depth = 0;
  isExact = false;

  private readonly islandSolver: IslandSolver;
  private readonly partition: Partition;
  private readonly search: Search;
  private readonly solver: EndgameSolver;
  private readonly contestedTiles: number;
  private readonly isSolvable: boolean;
  /** The mover has only islands left, so the island solver chooses its move. */
  private readonly isFilling: boolean;

  /** `searchMoves` limits the root to those moves, of which the first must be the most promising. */
  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly lines: number,
    private readonly searchMoves?: readonly PackedMove[],
  ) {
    this.islandSolver = new IslandSolver(position, time);
    const evaluator = new Evaluator(position, this.islandSolver);
    const movePicker = new MovePicker(position);
    this.ranking = new RootRanking(position.rootMargin, position.playerCount);
    this.partition = new Partition(position, this.islandSolver);
    this.search = new Search(position, time, evaluator, movePicker);
    this.solver = new EndgameSolver(position, time, this.partition, evaluator, movePicker);

    const isPlacing = position.placementsLeft > 0;
    if (!isPlacing) this.partition.scan();
    this.contestedTiles = isPlacing ? position.grid.tileCount : this.partition.contestedTiles;
    this.isSolvable = this.contestedTiles + this.partition.islandTiles <= MAX_TILES_TO_SOLVE;
    this.isFilling = !isPlacing && !(this.partition.contenders & 1);
    this.rootMoves = this.listRootMoves(movePicker, evaluator.evaluate());
  }

  run(): void {
    const { time, rootMoves } = this;
    if (rootMoves.length === 0) return;
    if (this.isFilling && !this.searchMoves) this.putBestFillFirst();

    const prover = new RootProver(this.solver, time, this.ranking);
    const lastDepth = Math.min(MAX_DEPTH, this.contestedTiles + 1);
    while (!time.isExhausted && !this.isExact && this.depth < lastDepth) {
      this.deepen();
      const nodeLimit = this.depth < lastDepth ? this.solverNodeLimit() : Infinity;
      if (!this.isSolvable || nodeLimit === 0) continue;
      this.isExact = time.withNodeLimit(nodeLimit, () => {
        prover.advance(rootMoves, this.lines);
      });
    }
  }

  /** The play expected after a root move. It is perfect play if the move's margin is exact. */
  principalVariation({ move, isExact, lowerBound: margin }: RootMove): PackedMove[] {
    const { position, time, search, solver } = this;
    const keepsMargin = (next: PackedMove): boolean =>
      position.turn === 0
        ? solver.afterMove(next, margin) >= margin
        : solver.afterMove(next, margin + 1) <= margin;

    return extractPv(position, move, (legal) => {
      if (!isExact) return search.ttMove();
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

  private listRootMoves(movePicker: MovePicker, estimate: number): RootMove[] {
    const { position, partition } = this;
    const isOnIsland = (move: PackedMove): boolean =>
      position.placementsLeft === 0 && partition.isOnIsland[position.penguinAt[fromOf(move)]] === 1;
    const rootMoveOf = (move: PackedMove): RootMove =>
      new RootMove(move, isOnIsland(move), estimate);
    if (this.searchMoves) return this.searchMoves.map(rootMoveOf);

    const list = new MoveList();
    generateMoves(position, list);
    const moves = list.toArray();
    // By static score, with island moves last. Numeric keys sort quickly even in their thousands.
    const sortKeys = Float64Array.from(moves).map((move, index) =>
      ((isOnIsland(move) ? 200 : 100) - movePicker.staticScore(move)) * moves.length + index
    ).sort();
    return Array.from(
      sortKeys.subarray(0, Math.max(MAX_ROOT_MOVES, this.lines)),
      (sortKey) => rootMoveOf(moves[sortKey % moves.length]),
    );
  }

  private putBestFillFirst(): void {
    const { rootMoves, position } = this;
    const [{ move: anyMove, estimate }] = rootMoves;
    const move = this.islandSolver.bestMove(position.penguinAt[fromOf(anyMove)]);
    const index = rootMoves.findIndex((rootMove) => rootMove.move === move);
    if (index >= 0) rootMoves.splice(index, 1);
    rootMoves.unshift(new RootMove(move, true, estimate));
  }

  /** One iteration, with MultiPV. If it is stopped, the moves are left in the best order known. */
  private deepen(): void {
    const { rootMoves, lines } = this;
    const depth = this.depth + 1;
    // Estimates cannot tell good fills from bad, so they never displace the island solver's.
    const top = this.isFilling ? 1 : 0;
    for (let index = 0; index < rootMoves.length; index++) {
      const rootMove = rootMoves[index];
      // A move past the first `lines` matters only if it beats the last of them.
      const isAlternative = index >= lines;
      if (isAlternative && rootMove.isOnIsland && !(this.isFilling && lines > 1)) continue;
      const alpha = isAlternative ? rootMoves[lines - 1].value : -INFINITE;
      const moveIndex = isAlternative ? index - lines + 1 : 0;
      const estimate = this.search.searchMove(rootMove.move, moveIndex, depth, alpha, INFINITE);
      if (this.time.isStopped) return;
      rootMove.estimate = estimate;
      for (let at = index; at > top && rootMove.value > rootMoves[at - 1].value; at--) {
        // A value that fails low is only a bound, except at depth 1.
        if (rootMove.value <= alpha && depth > 1) break;
        rootMoves[at] = rootMoves[at - 1];
        rootMoves[at - 1] = rootMove;
      }
    }
    this.depth = depth;
  }

  /** The solver gets no nodes while a proof is out of reach, and most once one is likely. */
  private solverNodeLimit(): number {
    const { nodesUsed } = this.time;
    const likelyTiles = TILES_PER_DOUBLING * Math.log2(nodesUsed + 1);
    if (this.contestedTiles <= likelyTiles) return 4 * nodesUsed;
    return this.contestedTiles <= likelyTiles + 4 ? Math.ceil(nodesUsed / 3) : 0;
  }
}
