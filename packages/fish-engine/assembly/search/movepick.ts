import { DIRECTION_COUNT } from '../position/directions';
import { fromOf, Move, toOf } from '../position/move';
import { MoveList } from '../position/move-list';
import { NOBODY, Position } from '../position/position';
import { Ints, Slice } from '../support/slice';
import { POLICY_SCALE } from './move-features';

export const TT_MOVE_PRIORITY = 1 << 30;
const KILLER_PRIORITY = 1 << 29;
const HISTORY_SIZE = 1 << 14;
const HISTORY_LIMIT = 1 << 13;

/** The solver's lines are the longest: a move on each of its 96 tiles, and a pass before each. */
const MAX_PLY = 256;

// Beside the policy's priorities.
const HISTORY_PERCENT = 9;
const KILLER_BONUS = POLICY_SCALE;

/**
 * Move ordering by the transposition table's move, the killer move and the history heuristic. The
 * solver adds a static score to them, and the alpha-beta search adds the policy.
 */
export class MovePicker {
  private readonly history: Ints<i16> = Ints.zeroed<i16>(HISTORY_SIZE);
  /** For each ply, the last move that caused a beta cut-off there. */
  private readonly killers: Slice<Move> = Slice.zeroed<Move>(MAX_PLY);

  constructor(private readonly position: Position) {}

  /** Sets the priorities without the policy, which needs an evaluation. */
  prioritise(list: MoveList, ply: i32, ttMove: Move): void {
    const priorities = list.priorities;
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      if (move === ttMove) priorities[index] = TT_MOVE_PRIORITY;
      else if (move === this.killers[ply]) priorities[index] = KILLER_PRIORITY;
      else priorities[index] = this.history[this.slotOf(move)] + 32 * this.staticScore(move);
    }
  }

  /** Adds to the policy's priorities. Returns the highest, before the table's move is put first. */
  adjust(list: MoveList, ply: i32, ttMove: Move): i32 {
    const moves = list.moves, priorities = list.priorities, killer = this.killers[ply];
    let top = -TT_MOVE_PRIORITY;
    for (let index = 0, count = list.count; index < count; index++) {
      const move = moves[index];
      const priority = priorities[index] + this.history[this.slotOf(move)] * HISTORY_PERCENT / 100
        + KILLER_BONUS * i32(move === killer);
      top = max(top, priority);
      priorities[index] = select(TT_MOVE_PRIORITY, priority, move === ttMove);
    }
    return top;
  }

  /** The move at `index` caused a cut-off: it gets a history bonus, and those before it a malus. */
  recordCutoff(list: MoveList, index: i32, ply: i32, depth: i32): void {
    this.reward(list.moves[index], ply, depth);
    for (let earlier = 0; earlier < index; earlier++) {
      this.updateHistory(list.moves[earlier], -bonusAt(depth));
    }
  }

  /** The same for a move that was the first to be tried. */
  reward(move: Move, ply: i32, depth: i32): void {
    this.killers[ply] = move;
    this.updateHistory(move, bonusAt(depth));
  }

  /** Rich tiles, open tiles and tiles that hem in an opponent look good. */
  private staticScore(move: Move): i32 {
    const position = this.position, exits = position.exits;
    const to = toOf(move);
    let score = 3 * position.grid.fish[to] + popcnt(exits[to]);
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const cell = position.grid.neighbours.of(to, direction);
      const penguin = position.penguinAt[cell];
      if (penguin !== NOBODY && position.owners[penguin] !== position.turn) {
        score += 8 - popcnt(exits[cell]);
      }
    }
    return score;
  }

  /** History gravity: an entry changes less the nearer it is to the limit. */
  private updateHistory(move: Move, bonus: i32): void {
    const slot = this.slotOf(move);
    this.history[slot] += bonus - this.history[slot] * abs(bonus) / HISTORY_LIMIT;
  }

  /** Moves share a slot only on boards of more than 64 cells. */
  @inline
  private slotOf(move: Move): i32 {
    return (((fromOf(move) * 64 + toOf(move)) << 2) | this.position.turn) & (HISTORY_SIZE - 1);
  }
}

function bonusAt(depth: i32): i32 {
  return min(16 * depth * depth, 1024);
}
