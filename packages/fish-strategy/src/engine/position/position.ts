import { ranking, type State } from '@proj/fish-core';
import { lowestBit } from './bits.js';
import { DIRECTION_COUNT, Grid } from './grid.js';
import { fromOf, type MoveList, packMove, toOf } from './move-list.js';
import { Ice } from './occupancy.js';
import { Key, leadThing, penguinThing, tileThing, turnThing } from './zobrist.js';

export const NOBODY = -1;

/** More than all the fish on any board. */
export const OUT_OF_REACH = 100_000;

/**
 * A state that can be changed and changed back. Player 0 is the one that the engine plays for.
 * Under the classic rules a tile scores on arrival, which comes to the same total in the end.
 */
export class Game {
  readonly grid: Grid;
  readonly ice: Ice;
  readonly isClassic: boolean;
  readonly playerCount: number;
  /** The margin at the start. `scores` leave it out, so that they fit 32 bits. */
  readonly headStart: number;
  readonly scores: Int32Array;
  /** Player p has the penguins from `firstPenguin[p]` up to, but not including, `endPenguin[p]`. */
  readonly firstPenguin: Int32Array;
  readonly endPenguin: Int32Array;
  readonly places: Int32Array;
  readonly owners: Uint8Array;
  readonly penguinAt: Int32Array;
  /** Of the tiles and penguins. */
  readonly key = new Key();
  placementsLeft = 0;
  turn = 0;

  /** Players with fewer than `quota` penguins place more, for as long as there are tiles. */
  constructor(state: State, quota = 0) {
    const { players } = state;
    this.grid = new Grid(state.board);
    this.ice = new Ice(this.grid);
    this.isClassic = state.rules === 'classic';
    this.playerCount = players.length;

    const standings = ranking(state);
    const totals = players.map(({ color }) => standings.find((s) => s.color === color)?.score ?? 0);
    const rival = Math.max(0, ...totals.slice(1));
    this.headStart = totals[0] - rival;
    this.scores = Int32Array.from(totals, (total) => Math.max(total - rival, -OUT_OF_REACH));
    this.scores[0] = 0;

    this.firstPenguin = new Int32Array(players.length + 1);
    players.forEach(({ places }, player) => {
      const room = Math.max(places.length, Math.min(quota, this.grid.tileCount));
      this.firstPenguin[player + 1] = this.firstPenguin[player] + room;
      this.placementsLeft += room - places.length;
    });
    this.endPenguin = this.firstPenguin.slice(0, -1);
    this.places = new Int32Array(this.firstPenguin[players.length]).fill(this.grid.wall);
    this.owners = new Uint8Array(this.places.length);
    this.penguinAt = new Int32Array(this.grid.wall + 1).fill(NOBODY);
    players.forEach(({ places }, player) => {
      this.owners.fill(player, this.firstPenguin[player]);
      for (const [row, column] of places) {
        this.arrive(this.endPenguin[player]++, this.grid.cellAt(row, column));
      }
    });

    let startingTiles = 0;
    for (let cell = 0; cell < this.grid.wall && startingTiles < this.placementsLeft; cell++) {
      if (this.isStartingTile(cell)) startingTiles++;
    }
    this.placementsLeft = startingTiles;
  }

  /** Player 0's lead over the best of the others, by these totals. */
  marginOf(totals: Int32Array, rivalTotals = totals): number {
    let rival = this.playerCount > 1 ? rivalTotals[1] : 0;
    for (let player = 2; player < this.playerCount; player++) {
      rival = Math.max(rival, rivalTotals[player]);
    }
    return totals[0] - rival;
  }

  /** Adds to a key of the ice all else that decides how the margin will change from here. */
  completeKey(key: Key): void {
    key.toggle(turnThing(this.turn));
    for (let player = 2; player < this.playerCount; player++) {
      key.toggle(leadThing(player, this.scores[player] - this.scores[1]));
    }
  }

  gain(move: number): number {
    return this.grid.fish[this.isClassic ? toOf(move) : fromOf(move)];
  }

  /** Makes the move for the owner of the penguin, or the placement for the player in turn. */
  play(move: number): void {
    const from = fromOf(move);
    let penguin = this.penguinAt[from];
    if (penguin === NOBODY) {
      penguin = this.endPenguin[this.turn]++;
      this.placementsLeft--;
    } else {
      this.key.toggle(penguinThing(from, this.owners[penguin]));
      this.penguinAt[from] = NOBODY;
    }
    this.arrive(penguin, toOf(move));
    this.turn = this.owners[penguin];
    this.scores[this.turn] += this.gain(move);
    this.pass();
  }

  /** Takes back the last move, and gives the turn to the player that made it. */
  undo(move: number): void {
    const from = fromOf(move);
    const to = toOf(move);
    const penguin = this.penguinAt[to];
    const player = this.turn = this.owners[penguin];
    this.scores[player] -= this.gain(move);
    this.ice.flip(to);
    this.key.toggle(tileThing(to));
    this.key.toggle(penguinThing(to, player));
    this.penguinAt[to] = NOBODY;
    this.places[penguin] = from;
    if (from === this.grid.wall) {
      this.endPenguin[player]--;
      this.placementsLeft++;
    } else {
      this.key.toggle(penguinThing(from, player));
      this.penguinAt[from] = penguin;
    }
  }

  pass(): void {
    this.turn = this.turn + 1 === this.playerCount ? 0 : this.turn + 1;
  }

  hasPenguinToPlace(): boolean {
    return this.endPenguin[this.turn] < this.firstPenguin[this.turn + 1];
  }

  /** Adds what the player in turn may do: with `chosen`, only by the penguins that it marks. */
  addChoices(list: MoveList, chosen?: Uint8Array): void {
    if (this.placementsLeft > 0) {
      if (this.hasPenguinToPlace()) this.addPlacements(list);
      return;
    }
    const end = this.endPenguin[this.turn];
    for (let penguin = this.firstPenguin[this.turn]; penguin < end; penguin++) {
      if (!chosen || chosen[penguin]) this.addSlides(list, this.places[penguin]);
    }
  }

  addSlides(list: MoveList, from: number): void {
    const { exits } = this.ice;
    const { neighbours } = this.grid;
    for (let open = exits[from]; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      for (let to = from; exits[to] & (1 << direction);) {
        to = neighbours[to * DIRECTION_COUNT + direction];
        list.add(packMove(from, to));
      }
    }
  }

  private addPlacements(list: MoveList): void {
    const { wall } = this.grid;
    for (let cell = 0; cell < wall; cell++) {
      if (this.isStartingTile(cell)) list.add(packMove(wall, cell));
    }
  }

  private isStartingTile(cell: number): boolean {
    return this.ice.isFree(cell) && (!this.isClassic || this.grid.fish[cell] === 1);
  }

  private arrive(penguin: number, cell: number): void {
    this.places[penguin] = cell;
    this.penguinAt[cell] = penguin;
    this.ice.flip(cell);
    this.key.toggle(tileThing(cell));
    this.key.toggle(penguinThing(cell, this.owners[penguin]));
  }
}
