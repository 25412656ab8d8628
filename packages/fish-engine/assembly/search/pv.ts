import { IslandSolver } from '../endgame/island-solver';
import { Partition } from '../endgame/partition';
import { EndgameSolver } from '../endgame/solver';
import { fromOf, Move, NO_MOVE } from '../position/move';
import { MoveList } from '../position/move-list';
import { generateMoves, hasMove } from '../position/movegen';
import { Position } from '../position/position';
import { HeuristicSearch } from './heuristic-search';
import { RootMove } from './root-move';
import { TimeManager } from './timeman';

/** Finds the principal variation of a root move: perfect play if its margin is exact. */
export class PvExtractor {
  private readonly legal: MoveList = new MoveList();

  constructor(
    private readonly position: Position,
    private readonly time: TimeManager,
    private readonly search: HeuristicSearch,
    private readonly partition: Partition,
    private readonly islandSolver: IslandSolver,
    private readonly solver: EndgameSolver,
  ) {}

  /**
   * Goes on for as long as the next move is known, and leaves the position as it was. A skipped turn
   * is `NO_MOVE`. A line of placements ends with the last placement.
   */
  extract(rootMove: RootMove): Move[] {
    const position = this.position;
    const isPlacing = position.isPlacing;
    const line: Move[] = [rootMove.move];
    position.makeMove(rootMove.move);
    let ply = 0, skips = 0;
    while (skips < position.playerCount && isPlacing === position.isPlacing) {
      if (!hasMove(position)) {
        position.passTurn();
        skips++;
        continue;
      }
      const move = rootMove.isExact
        ? this.perfectMove(rootMove.lowerBound)
        : this.search.expectedReply(rootMove, ply++);
      if (move === NO_MOVE || !this.listMoves().includes(move)) break;
      for (; skips > 0; skips--) line.push(NO_MOVE);
      line.push(move);
      position.makeMove(move);
    }
    for (let index = line.length - 1; index >= 0; index--) {
      if (line[index] !== NO_MOVE) position.unmakeMove(line[index]);
    }
    return line;
  }

  /** A guess could contradict the margin, so the line ends where the budget does. */
  private perfectMove(margin: i32): Move {
    const legal = this.listMoves();
    // With only islands left, it tries just the best fill, since bad ones are slow to refute.
    if (!this.time.isStopped && this.isFilling()) {
      const fill = this.islandSolver.bestMove(this.position.penguinAt[fromOf(legal.moves[0])]);
      legal.count = 0;
      legal.add(fill);
    }
    for (let index = 0; index < legal.count; index++) {
      const move = legal.moves[index];
      const isPerfect = this.keepsMargin(move, margin);
      if (this.time.isStopped) break;
      if (isPerfect) return move;
    }
    return NO_MOVE;
  }

  private listMoves(): MoveList {
    this.legal.count = 0;
    generateMoves(this.position, this.legal);
    return this.legal;
  }

  private isFilling(): bool {
    if (this.position.isPlacing) return false;
    this.partition.scan();
    return !this.partition.isContender(this.position.turn);
  }

  private keepsMargin(move: Move, margin: i32): bool {
    return this.position.turn === 0
      ? this.solver.afterMove(move, margin) >= margin
      : this.solver.afterMove(move, margin + 1) <= margin;
  }
}
