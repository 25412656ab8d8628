import { IslandSolver } from '../endgame/island-solver';
import { Partition } from '../endgame/partition';
import { RootProver } from '../endgame/root-prover';
import { EndgameSolver } from '../endgame/solver';
import { extractorFor } from '../eval/choose-extractor';
import { Evaluator } from '../eval/evaluate';
import { Model } from '../model';
import { Move, NO_MOVE } from '../position/move';
import { Position } from '../position/position';
import { Ints } from '../support/slice';
import { HeuristicSearch } from './heuristic-search';
import { MonteCarloSearch } from './mcts';
import { MovePicker } from './movepick';
import { Policy } from './policy';
import { PvExtractor } from './pv';
import { RootChoices } from './root-choices';
import { RootLister } from './root-list';
import { RootMove } from './root-move';
import { RootRanking } from './root-ranking';
import { AlphaBetaSearch } from './search';
import { TimeManager } from './timeman';

const MAX_ITERATIONS = 64;

/** For a search that the solver will not finish, so that even a few tiles get enough simulations. */
const EXTRA_ITERATIONS = 6;

/** The solver only takes on positions with at most this many tiles still in play. */
const MAX_TILES_TO_SOLVE = 96;

/** No position that the solver takes on has more moves, so this limit never spoils a proof. */
const MAX_ROOT_MOVES = 6 * MAX_TILES_TO_SOLVE;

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
  readonly search: HeuristicSearch;
  readonly pv: PvExtractor;
  isExact: bool = false;

  private readonly prover: RootProver;
  private readonly contestedTiles: i32;
  private readonly isSolvable: bool;
  private readonly facesSeveral: bool;

  /** Any `searchMoves` limit the root to those, of which the first must be the most promising. */
  constructor(
    position: Position,
    model: Model,
    private readonly time: TimeManager,
    private readonly lines: i32,
    searchMoves: Move[],
  ) {
    const extractor = extractorFor(position);
    const islandSolver = new IslandSolver(position, time);
    const evaluator = new Evaluator(position, extractor, model.network, islandSolver);
    const policy = new Policy<Ints<i32>>(position, extractor, model.policyWeights);
    const picker = new MovePicker(position);
    const partition = new Partition(position, extractor.newRegion());
    const solver = new EndgameSolver(position, time, partition, islandSolver, evaluator, picker);
    const ranking = new RootRanking(position);

    if (!position.isPlacing) partition.scan();
    const contestedTiles = position.isPlacing ? position.grid.tileCount : partition.contestedTiles;
    const isFilling = !position.isPlacing && !partition.isContender(0);
    const isLimited = searchMoves.length > 0;
    const fill = isFilling && !isLimited ? bestFill(position, partition, islandSolver) : NO_MOVE;
    const estimate = evaluator.evaluate();
    const lister = new RootLister(position, partition);
    const rootMoves = isLimited
      ? lister.only(searchMoves)
      : lister.best(max(MAX_ROOT_MOVES, lines), fill, policy, extractor);
    for (let index = 0; index < rootMoves.length; index++) rootMoves[index].estimate = estimate;

    const root = new RootChoices(rootMoves, lines, isFilling);
    const search: HeuristicSearch = position.playerCount <= 2
      ? new AlphaBetaSearch(position, time, evaluator, policy, picker, root)
      : new MonteCarloSearch(position, time, evaluator, policy, root);

    this.ranking = ranking;
    this.rootMoves = rootMoves;
    this.search = search;
    this.pv = new PvExtractor(position, time, search, partition, islandSolver, solver);
    this.prover = new RootProver(solver, time, ranking);
    this.contestedTiles = contestedTiles;
    this.isSolvable = contestedTiles + partition.islandTiles <= MAX_TILES_TO_SOLVE;
    this.facesSeveral = position.playerCount > 2 && !isFilling;
  }

  /**
   * A proof assumes that all the opponents play together. A win is then sure, but the best defence
   * against them all gives up chances that a real game offers. So a player heeds only proven wins.
   */
  run(isPlaying: bool): void {
    const time = this.time, prover = this.prover, rootMoves = this.rootMoves;
    const needsWin = isPlaying && this.facesSeveral;
    const last = min(MAX_ITERATIONS, this.contestedTiles + 1 + (needsWin ? EXTRA_ITERATIONS : 0));
    let wantsProof = this.isSolvable;
    for (let iteration = 1; iteration <= last && !time.isExhausted && !this.isExact; iteration++) {
      this.search.deepen();
      const nodeLimit = iteration < last ? this.solverNodeLimit() : Infinity;
      if (!wantsProof || nodeLimit === 0) continue;
      const outerEnd = time.beginSlice(nodeLimit);
      const isHeeded = !needsWin || prover.provesWin(rootMoves);
      if (isHeeded) prover.advance(rootMoves, this.lines);
      if (!time.endSlice(outerEnd)) continue;
      this.isExact = isHeeded;
      wantsProof = false;
    }
  }

  /** The solver gets no nodes while a proof is out of reach, and most once one is likely. */
  private solverNodeLimit(): f64 {
    const nodesUsed = this.time.nodesUsed;
    const likelyTiles = TILES_PER_DOUBLING * Math.log2(nodesUsed + 1);
    if (f64(this.contestedTiles) <= likelyTiles) return 6 * nodesUsed;
    return f64(this.contestedTiles) <= likelyTiles + 4 ? ceil(nodesUsed / 3) : 0;
  }
}

function bestFill(position: Position, partition: Partition, islandSolver: IslandSolver): Move {
  for (let penguin = 0; penguin < position.endPenguin[0]; penguin++) {
    if (partition.isOnIsland[penguin]) return islandSolver.bestMove(penguin);
  }
  return NO_MOVE;
}
