import type { Game } from './game.js';
import { ARC_COUNT, EXIT_COUNT } from './grid.js';
import type { Meter } from './meter.js';
import { fromOf, type MoveList, MoveStack, NO_MOVE, toOf } from './moves.js';
import { Region } from './region.js';
import { AT_MOST, EXACT, MISSING, Table } from './table.js';

/** A fill is planned this many moves ahead. Up to this many tiles, its value is exact. */
export const HORIZON = 96;

const TILES_PER_NODE = 32;

/** Finds the most fish that a player can collect from an island: a region with only its penguins. */
export class Islands {
  private readonly table: Table;
  private readonly stack = new MoveStack();
  private readonly region: Region;
  private readonly crew: Int32Array;
  private crewSize = 0;
  /** The first move of the fill that `fill` last returned at ply 0. */
  private firstMove = NO_MOVE;

  constructor(private readonly game: Game, private readonly meter: Meter) {
    this.table = new Table(meter.expectedNodes / 8, 2 ** 19);
    this.region = new Region(game);
    this.crew = new Int32Array(game.places.length);
  }

  /** The worth of this penguin's island, whose key is given. Unfinished if the meter has stopped. */
  value(penguin: number, low: number, high: number): number {
    const slot = this.table.find(low, high);
    if (slot !== MISSING && this.table.bound(slot) === EXACT) return this.table.value(slot);

    // Most islands can be filled completely or nearly so, and a high aim prunes the most.
    const { turn } = this.game;
    let value = this.land(penguin);
    for (let aim = Infinity; value < aim && !this.meter.isStopped;) {
      aim = value;
      value = this.fill(aim - 1, 0);
    }
    this.game.turn = turn;
    return value;
  }

  /**
   * The start of the best fill found before the meter stops. A hard island may use any time to
   * refute a high aim, so lower aims get their turn too, each with a growing ration.
   */
  bestMove(penguin: number): number {
    let ceiling = this.land(penguin);
    const firstRation = 2 * HORIZON * this.cost();
    let best = this.listMoves(0, NO_MOVE).pick(0);
    let achieved = 0;
    for (let ration = firstRation; achieved < ceiling && !this.meter.isStopped; ration *= 4) {
      for (let slack = 1, floor = ceiling; floor > achieved && achieved < ceiling; slack *= 2) {
        floor = Math.max(achieved, ceiling - slack);
        let value = 0;
        const isFinished = this.meter.ration(ration, () => value = this.fill(floor, 0));
        if (isFinished) ceiling = value;
        if (value <= floor) continue;
        achieved = value;
        best = this.firstMove;
      }
    }
    return best;
  }

  /** Takes the penguins of this one's island as the crew, and returns a ceiling on their haul. */
  private land(penguin: number): number {
    const { region } = this;
    this.crew[0] = penguin;
    this.crewSize = 1;
    this.gather();
    this.crewSize = region.crewSize;
    for (let index = 0; index < this.crewSize; index++) this.crew[index] = region.crew[index];
    return region.ceiling();
  }

  private gather(): void {
    this.region.forget();
    this.region.clear();
    for (let index = 0; index < this.crewSize; index++) this.region.gather(this.crew[index]);
  }

  private cost(): number {
    return 1 + (this.region.size / TILES_PER_NODE | 0);
  }

  /**
   * The crew's best haul if that is above `floor`, and otherwise a ceiling on it. When stopped, a
   * result above the floor is still a haul that can be had.
   */
  private fill(floor: number, ply: number): number {
    const { game, region, table, meter } = this;
    if (!meter.spend(this.cost())) return 0;
    this.gather();
    if (region.size === 0) return 0;

    const { low, high } = region.key;
    const tiles = region.tileCount;
    const slot = table.find(low, high);
    const ceiling = slot === MISSING ? region.ceiling() : table.value(slot);
    const hint = slot === MISSING ? NO_MOVE : table.move(slot);
    if (ply === 0) this.firstMove = hint;
    if (ceiling <= floor || ply === HORIZON) return ceiling;
    if (slot !== MISSING && table.bound(slot) === EXACT) return ceiling;

    const list = this.listMoves(ply, hint);
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && best < ceiling && !meter.isStopped; index++) {
      const move = list.pick(index);
      const gain = game.gain(move);
      game.play(move);
      const value = gain + this.fill(Math.max(floor, best) - gain, ply + 1);
      game.undo(move);
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    if (ply === 0) this.firstMove = bestMove;
    if (!meter.isStopped) {
      table.store(low, high, tiles, best > floor ? EXACT : AT_MOST, best, bestMove);
    }
    return best;
  }

  /** Hugs the shore: first the tiles with few ways on, unless taking them may split the island. */
  private listMoves(ply: number, hint: number): MoveList {
    const { game } = this;
    const { exits } = game.ice;
    const list = this.stack.emptyList(ply);
    for (let index = 0; index < this.crewSize; index++) {
      game.addSlides(list, game.places[this.crew[index]]);
    }
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      const onward = exits[toOf(move)];
      const risk = onward === 0 ? 12 : EXIT_COUNT[onward] + 3 * Math.max(1, ARC_COUNT[onward]);
      list.priorities[index] = move === hint ? 0 : -8 * risk - EXIT_COUNT[exits[fromOf(move)]];
    }
    return list;
  }
}
