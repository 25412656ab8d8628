import { ARC_COUNT, EXIT_COUNT } from '../position/grid.js';
import { fromOf, type MoveList, MoveStack, NO_MOVE, toOf } from '../position/move-list.js';
import type { Game } from '../position/position.js';
import { Key, scramble } from '../position/zobrist.js';
import type { Meter } from '../search/timeman.js';
import { AT_MOST, EXACT, MISSING, Table } from '../search/tt.js';
import { Region } from './region.js';

// How many moves ahead a fill is planned, and the most choices kept along the way: these bound the
// call stack and the memory.
const MIN_HORIZON = 128;
const MAX_HORIZON = 1000;
const MAX_STACKED_MOVES = 2 ** 20;

const TILES_PER_NODE = 32;

/** Finds the most fish that a player can collect from an island: a region with only its penguins. */
export class Islands {
  private readonly table: Table;
  private readonly stack = new MoveStack();
  private readonly region: Region;
  private readonly crew: Int32Array;
  private crewSize = 0;
  /** Past this many moves, the ceiling stands in for the rest of the fill. */
  private horizon = MIN_HORIZON;
  /** Varies the order of moves that look alike. */
  private attempt = 0;
  /** The first move of the last fill to be returned, or else of the last to be tried. */
  private firstMove = NO_MOVE;

  // What `survey` found. The crew may have split the island into parts.
  private readonly key = new Key();
  private tiles = 0;
  private ceiling = 0;
  private readonly smallestCrew: Int32Array;
  private smallestCrewSize = 0;

  constructor(private readonly game: Game, private readonly meter: Meter) {
    this.table = new Table(meter.expectedNodes / 8, 2 ** 19);
    this.region = new Region(game);
    this.crew = new Int32Array(game.places.length);
    this.smallestCrew = new Int32Array(game.places.length);
  }

  /**
   * The worth of this penguin's island, whose key is given: exact up to `MIN_HORIZON` tiles, unless
   * the meter stops.
   */
  value(penguin: number, low: number, high: number): number {
    const slot = this.table.find(low, high);
    if (slot !== MISSING && this.table.bound(slot) === EXACT) return this.table.value(slot);

    // Most islands can be filled completely or nearly so, and a high aim prunes the most.
    this.land(penguin);
    let value = this.ceiling;
    for (let aim = value + 1; value < aim && !this.meter.isStopped;) {
      aim = value;
      value = this.fill(aim - 1, 0);
    }
    return value;
  }

  /**
   * The start of the best fill found before the meter stops. One early mistake or too high an aim
   * can take any time to refute, so it starts afresh many times, with various aims and orders.
   */
  bestMove(penguin: number): number {
    const { meter } = this;
    this.land(penguin);
    let { ceiling } = this;
    let best = NO_MOVE;
    let achieved = 0;
    const choices = this.listMoves(0, NO_MOVE);
    const fallback = choices.pick(0);
    const affordable = Math.floor(
      Math.min(meter.expectedNodes / this.cost() / 4, MAX_STACKED_MOVES / choices.count),
    );
    this.horizon = Math.max(MIN_HORIZON, Math.min(affordable, MAX_HORIZON));
    let ration = 8 * Math.min(this.tiles, this.horizon) * this.cost();

    for (; achieved < ceiling && !meter.isStopped; ration = Math.ceil(ration * 1.25)) {
      for (let slack = 1, floor = ceiling; floor > achieved && achieved < ceiling; slack *= 2) {
        floor = Math.max(achieved, ceiling - slack);
        let value = 0;
        if (meter.ration(ration, () => value = this.fill(floor, 0))) ceiling = value;
        if (value > floor || achieved === 0) best = this.firstMove;
        if (value > floor) achieved = value;
        this.attempt++;
      }
    }
    return best === NO_MOVE ? fallback : best;
  }

  /** Takes the penguins of this one's island as the crew. */
  private land(penguin: number): void {
    this.crew[0] = penguin;
    this.crewSize = 1;
    this.survey();
    this.crewSize = this.smallestCrewSize;
    for (let index = 0; index < this.crewSize; index++) this.crew[index] = this.smallestCrew[index];
    this.firstMove = NO_MOVE;
    this.attempt = 0;
  }

  private survey(): void {
    const { region } = this;
    let smallest = 0;
    this.key.clear();
    this.tiles = this.ceiling = 0;
    region.forget();
    for (let index = 0; index < this.crewSize; index++) {
      region.clear();
      region.gather(this.crew[index]);
      if (region.size === 0) continue;
      this.key.merge(region.key);
      this.tiles += region.tileCount;
      this.ceiling += region.ceiling();
      if (smallest > 0 && region.size >= smallest) continue;
      smallest = region.size;
      this.smallestCrewSize = region.crewSize;
      for (let at = 0; at < region.crewSize; at++) this.smallestCrew[at] = region.crew[at];
    }
  }

  private cost(): number {
    return 1 + (this.tiles / TILES_PER_NODE | 0);
  }

  /**
   * The crew's best haul if that is above `floor`, and otherwise a ceiling on it. When stopped, a
   * result above the floor is still a haul that can be had.
   */
  private fill(floor: number, ply: number): number {
    const { game, table, meter } = this;
    if (!meter.spend(this.cost())) return 0;
    this.survey();
    const { tiles, key: { low, high } } = this;
    if (tiles === 0) return 0;

    const slot = table.find(low, high);
    const ceiling = slot === MISSING ? this.ceiling : table.value(slot);
    const hint = slot === MISSING ? NO_MOVE : table.move(slot);
    if (ply === 0) this.firstMove = hint;
    if (ceiling <= floor || ply === this.horizon) return ceiling;
    if (slot !== MISSING && table.bound(slot) === EXACT) return ceiling;

    const { turn } = game;
    const list = this.listMoves(ply, hint);
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && best < ceiling && !meter.isStopped; index++) {
      const move = list.pick(index);
      const gain = game.gain(move);
      if (ply === 0) this.firstMove = move;
      game.play(move);
      const value = gain + this.fill(Math.max(floor, best) - gain, ply + 1);
      game.undo(move);
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    game.turn = turn;
    if (ply === 0 && (best > floor || !meter.isStopped)) this.firstMove = bestMove;
    const bound = best > floor ? EXACT : AT_MOST;
    if (!meter.isStopped) table.store(low, high, tiles, bound, Math.min(best, ceiling), bestMove);
    return Math.min(best, ceiling);
  }

  /** The parts do not affect each other, so it is enough to move in one of them. */
  private listMoves(ply: number, hint: number): MoveList {
    const { game, attempt } = this;
    const list = this.stack.emptyList(ply);
    for (let index = 0; index < this.smallestCrewSize; index++) {
      game.addSlides(list, game.places[this.smallestCrew[index]]);
    }
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      const luck = attempt === 0 ? 0 : scramble(move + attempt) & 15;
      list.priorities[index] = move === hint ? 0 : -riskOf(game, move) - luck;
    }
    return list;
  }
}

/** A good fill hugs the shore: first the tiles with few ways on, unless they hold it together. */
function riskOf({ ice: { exits }, grid: { fish }, isClassic }: Game, move: number): number {
  const onward = exits[toOf(move)];
  const shape = onward === 0 ? 12 : EXIT_COUNT[onward] + 3 * Math.max(1, ARC_COUNT[onward]);
  // Under the standard rules, poor tiles are best kept to end on.
  const haste = !isClassic && fish[toOf(move)] === 1 ? 8 : 0;
  return 8 * shape + haste + EXIT_COUNT[exits[fromOf(move)]];
}
