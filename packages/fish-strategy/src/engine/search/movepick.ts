import { DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import type { MoveList } from '../position/move-list.js';
import { fromOf, type PackedMove, toOf } from '../position/move.js';
import { type EnginePosition, NOBODY } from '../position/position.js';
import { WEIGHT_SCALE } from '../weights/pack.js';

export const TT_MOVE_PRIORITY = 2 ** 30;
const KILLER_PRIORITY = 2 ** 29;
const HISTORY_SIZE = 2 ** 14;
const HISTORY_LIMIT = 2 ** 13;

// Beside the policy's priorities.
const HISTORY_WEIGHT = 0.09;
const KILLER_BONUS = WEIGHT_SCALE;

/**
 * Move ordering by the transposition table's move, the killer move and the history heuristic. The
 * solver adds a static score to them, and the alpha-beta search adds the policy.
 */
export class MovePicker {
  private readonly history = new Int16Array(HISTORY_SIZE);
  /** For each ply, the last move that caused a beta cut-off there. */
  private readonly killers = new Int32Array(256);

  constructor(private readonly position: EnginePosition) {}

  /** Sets the priorities without the policy, which needs an evaluation. */
  prioritise(list: MoveList, ply: number, ttMove: PackedMove): void {
    const { moves, priorities, count } = list;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      if (move === ttMove) priorities[index] = TT_MOVE_PRIORITY;
      else if (move === this.killers[ply]) priorities[index] = KILLER_PRIORITY;
      else priorities[index] = this.history[this.slotOf(move)] + 32 * this.staticScore(move);
    }
  }

  /** Adds to the policy's priorities. Returns the highest, before the table's move is put first. */
  adjust(list: MoveList, ply: number, ttMove: PackedMove): number {
    const { moves, priorities, count } = list;
    let top = -TT_MOVE_PRIORITY;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const priority = priorities[index] + (this.history[this.slotOf(move)] * HISTORY_WEIGHT | 0)
        + (move === this.killers[ply] ? KILLER_BONUS : 0);
      top = Math.max(top, priority);
      priorities[index] = move === ttMove ? TT_MOVE_PRIORITY : priority;
    }
    return top;
  }

  /** The move at `index` caused a cut-off: it gets a history bonus, and those before it a malus. */
  recordCutoff({ moves }: MoveList, index: number, ply: number, depth: number): void {
    this.reward(moves[index], ply, depth);
    for (let earlier = 0; earlier < index; earlier++) {
      this.updateHistory(moves[earlier], -bonusAt(depth));
    }
  }

  /** The same for a move that was the first to be tried. */
  reward(move: PackedMove, ply: number, depth: number): void {
    this.killers[ply] = move;
    this.updateHistory(move, bonusAt(depth));
  }

  /** Rich tiles, open tiles and tiles that hem in an opponent look good. */
  staticScore(move: PackedMove): number {
    const { grid, occupancy: { exits }, penguinAt, owners, turn } = this.position;
    const to = toOf(move);
    let score = 3 * grid.fish[to] + EXIT_COUNT[exits[to]];
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const cell = grid.neighbours[to * DIRECTION_COUNT + direction];
      const penguin = penguinAt[cell];
      if (penguin !== NOBODY && owners[penguin] !== turn) score += 8 - EXIT_COUNT[exits[cell]];
    }
    return score;
  }

  /** History gravity: an entry changes less the nearer it is to the limit. */
  private updateHistory(move: PackedMove, bonus: number): void {
    const slot = this.slotOf(move);
    this.history[slot] += bonus - ((this.history[slot] * Math.abs(bonus) / HISTORY_LIMIT) | 0);
  }

  /** Moves share a slot only on boards of more than 64 cells. */
  private slotOf(move: PackedMove): number {
    return (((fromOf(move) * 64 + toOf(move)) << 2) | this.position.turn) & (HISTORY_SIZE - 1);
  }
}

function bonusAt(depth: number): number {
  return Math.min(16 * depth * depth, 1024);
}
