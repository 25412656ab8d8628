import { DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import { fromOf, type MoveList, toOf } from '../position/move-list.js';
import { type Game, NOBODY } from '../position/position.js';

export const FIRST = 2 ** 30;
const KILLER = 2 ** 29;
const HISTORY_SIZE = 2 ** 14;
const HISTORY_LIMIT = 2 ** 13;

/** Guesses which moves are best, from how they look and from how they did elsewhere in the tree. */
export class Ordering {
  private readonly history = new Int16Array(HISTORY_SIZE);
  /** For each ply, the last move that refuted the one before. */
  private readonly killers = new Int32Array(256);

  constructor(private readonly game: Game) {}

  prioritise(list: MoveList, ply: number, hint: number): void {
    const { moves, priorities, count } = list;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      if (move === hint) priorities[index] = FIRST;
      else if (move === this.killers[ply]) priorities[index] = KILLER;
      else priorities[index] = this.history[this.slotOf(move)] + 32 * this.appeal(move);
    }
  }

  /** The move at `index` caused a cut-off, and those before it did not. */
  reward({ moves }: MoveList, index: number, ply: number, depth: number): void {
    const bonus = Math.min(16 * depth * depth, 1024);
    this.killers[ply] = moves[index];
    this.nudge(moves[index], bonus);
    for (let earlier = 0; earlier < index; earlier++) this.nudge(moves[earlier], -bonus);
  }

  /** Rich tiles, open tiles and tiles that hem in an opponent look good. */
  appeal(move: number): number {
    const { grid, ice: { exits }, penguinAt, owners, turn } = this.game;
    const to = toOf(move);
    let appeal = 3 * grid.fish[to] + EXIT_COUNT[exits[to]];
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const cell = grid.neighbours[to * DIRECTION_COUNT + direction];
      const penguin = penguinAt[cell];
      if (penguin !== NOBODY && owners[penguin] !== turn) appeal += 8 - EXIT_COUNT[exits[cell]];
    }
    return appeal;
  }

  private nudge(move: number, bonus: number): void {
    const slot = this.slotOf(move);
    this.history[slot] += bonus - ((this.history[slot] * Math.abs(bonus) / HISTORY_LIMIT) | 0);
  }

  /** Moves share a slot only on boards of more than 64 cells. */
  private slotOf(move: number): number {
    return (((fromOf(move) * 64 + toOf(move)) << 2) | this.game.turn) & (HISTORY_SIZE - 1);
  }
}
