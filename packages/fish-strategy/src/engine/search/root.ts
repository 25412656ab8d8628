import { Islands } from '../endgame/island-solver.js';
import { Outlook } from '../endgame/partition.js';
import { Proof } from '../endgame/root-prover.js';
import { Solver } from '../endgame/solver.js';
import { Evaluator } from '../eval/evaluate.js';
import { fromOf, MoveList, NO_MOVE } from '../position/move-list.js';
import type { Game } from '../position/position.js';
import { Ordering } from './movepick.js';
import { followLine } from './pv.js';
import { Candidate, Judge } from './root-move.js';
import { INFINITE, Search } from './search.js';
import type { Meter } from './timeman.js';

const MAX_DEPTH = 64;

/** The solver only takes on positions with at most this many tiles still in play. */
const MAX_TILES_TO_SOLVE = 96;

/** No position that the solver takes on has more choices, so the cut never spoils a proof. */
const MAX_CANDIDATES = 6 * MAX_TILES_TO_SOLVE;

/** About how many more contested tiles the solver can manage with twice the nodes. */
const TILES_PER_DOUBLING = 1.25;

/** One analysis. The search and the solver take turns, each time for longer. */
export class Root {
  readonly judge: Judge;
  /** Most promising first. */
  readonly candidates: Candidate[];
  depth = 0;
  isExact = false;

  private readonly islands: Islands;
  private readonly outlook: Outlook;
  private readonly search: Search;
  private readonly solver: Solver;
  private readonly contestedTiles: number;
  private readonly isSolvable: boolean;
  /** The player has only islands, so its best move is a matter of filling and not of search. */
  private readonly isFilling: boolean;

  constructor(
    private readonly game: Game,
    private readonly meter: Meter,
    private readonly lines: number,
  ) {
    this.islands = new Islands(game, meter);
    const evaluator = new Evaluator(game, this.islands);
    const ordering = new Ordering(game);
    this.judge = new Judge(game.headStart, game.playerCount);
    this.outlook = new Outlook(game, this.islands);
    this.search = new Search(game, meter, evaluator, ordering);
    this.solver = new Solver(game, meter, this.outlook, evaluator, ordering);

    const isPlacing = game.placementsLeft > 0;
    if (!isPlacing) this.outlook.scan();
    this.contestedTiles = isPlacing ? game.grid.tileCount : this.outlook.contestedTiles;
    this.isSolvable = this.contestedTiles + this.outlook.islandTiles <= MAX_TILES_TO_SOLVE;
    this.isFilling = !isPlacing && !(this.outlook.contenders & 1);
    this.candidates = this.listCandidates(ordering, evaluator.estimate());
  }

  run(): void {
    const { meter, candidates } = this;
    if (candidates.length === 0) return;
    if (this.isFilling) this.putBestFillFirst();

    const proof = new Proof(this.solver, meter, this.judge);
    const lastDepth = Math.min(MAX_DEPTH, this.contestedTiles + 1);
    while (!meter.isOver && !this.isExact && this.depth < lastDepth) {
      this.deepen();
      const ration = this.depth < lastDepth ? this.solverRation() : Infinity;
      if (!this.isSolvable || ration === 0) continue;
      this.isExact = meter.ration(ration, () => {
        proof.advance(candidates, this.lines);
      });
    }
  }

  /** The play expected after a candidate: perfect, if its margin is known. */
  lineOf({ move, isExact, lowest: margin }: Candidate): number[] {
    const { game, meter, search, solver } = this;
    const keepsMargin = (next: number): boolean =>
      game.turn === 0
        ? solver.afterMove(next, margin) >= margin
        : solver.afterMove(next, margin + 1) <= margin;

    return followLine(game, move, (legal) => {
      if (!isExact) return search.rememberedMove();
      // A guess could contradict the margin, so the line ends where the budget does.
      const perfect = meter.isStopped ? undefined : this.worthTrying(legal).find(keepsMargin);
      return perfect === undefined || meter.isStopped ? NO_MOVE : perfect;
    });
  }

  /** For a player with only islands, just the best fill: a bad one can be slow to refute. */
  private worthTrying(legal: number[]): number[] {
    const { game, outlook } = this;
    if (game.placementsLeft > 0) return legal;
    outlook.scan();
    if (outlook.contenders & (1 << game.turn)) return legal;
    return [this.islands.bestMove(game.penguinAt[fromOf(legal[0])])];
  }

  private listCandidates(ordering: Ordering, estimate: number): Candidate[] {
    const { game, outlook } = this;
    const list = new MoveList();
    game.addChoices(list);
    const moves = list.toArray();
    const isOnIsland = (move: number): boolean =>
      game.placementsLeft === 0 && outlook.isOnIsland[game.penguinAt[fromOf(move)]] === 1;

    // By appeal, with island moves last. Plain numbers sort quickly even when there are thousands.
    const places = Float64Array.from(moves).map((move, index) =>
      ((isOnIsland(move) ? 200 : 100) - ordering.appeal(move)) * moves.length + index
    ).sort();
    return Array.from(places.subarray(0, Math.max(MAX_CANDIDATES, this.lines)), (place) => {
      const move = moves[place % moves.length];
      return new Candidate(move, isOnIsland(move), estimate);
    });
  }

  private putBestFillFirst(): void {
    const { candidates, game } = this;
    const [{ move: anyMove, estimate }] = candidates;
    const move = this.islands.bestMove(game.penguinAt[fromOf(anyMove)]);
    const index = candidates.findIndex((candidate) => candidate.move === move);
    if (index >= 0) candidates.splice(index, 1);
    candidates.unshift(new Candidate(move, true, estimate));
  }

  /** Searches one turn deeper. A stop leaves the candidates in the best order known. */
  private deepen(): void {
    const { candidates, lines } = this;
    const depth = this.depth + 1;
    // Estimates cannot tell good fills from bad, so they never displace the island solver's.
    const top = this.isFilling ? 1 : 0;
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      // A spare candidate matters only if it displaces one of the lines to report.
      const isSpare = index >= lines;
      if (isSpare && candidate.isOnIsland && !(this.isFilling && lines > 1)) continue;
      const alpha = isSpare ? candidates[lines - 1].value : -INFINITE;
      const rank = isSpare ? index - lines + 1 : 0;
      const estimate = this.search.tryMove(candidate.move, rank, depth, alpha, INFINITE);
      if (this.meter.isStopped) return;
      candidate.estimate = estimate;
      for (let at = index; at > top && candidate.value > candidates[at - 1].value; at--) {
        // A value that fails low is only a bound, except at depth 1.
        if (candidate.value <= alpha && depth > 1) break;
        candidates[at] = candidates[at - 1];
        candidates[at - 1] = candidate;
      }
    }
    this.depth = depth;
  }

  /** Nothing while a proof is out of reach, and most of the nodes once it is likely. */
  private solverRation(): number {
    const { used } = this.meter;
    const likelyTiles = TILES_PER_DOUBLING * Math.log2(used + 1);
    if (this.contestedTiles <= likelyTiles) return 4 * used;
    return this.contestedTiles <= likelyTiles + 4 ? Math.ceil(used / 3) : 0;
  }
}
