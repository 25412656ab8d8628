import { ranking, type State } from '@proj/fish-core';
import { type Cell, Grid } from './grid.js';
import { fromOf, type PackedMove, toOf } from './move.js';
import { Occupancy } from './occupancy.js';
import { leadId, penguinId, tileId, turnId, ZobristKey } from './zobrist.js';

export const NOBODY = -1;

/** More than all the fish on any board. */
export const MAX_MARGIN = 100_000;

/**
 * A state in the form that the search needs, with make and unmake. Player 0 is the one that the
 * engine plays for. Under the classic rules a tile scores when a penguin arrives on it, which comes
 * to the same total in the end.
 */
export class EnginePosition {
  readonly grid: Grid;
  readonly occupancy: Occupancy;
  readonly isClassic: boolean;
  readonly playerCount: number;
  /** Player 0's margin at the root. `scores` leave it out, so that they fit in 32 bits. */
  readonly rootMargin: number;
  readonly scores: Int32Array;
  /** Player p has the penguins from `firstPenguin[p]` up to, but not including, `endPenguin[p]`. */
  readonly firstPenguin: Int32Array;
  readonly endPenguin: Int32Array;
  /** By penguin: its cell, or the wall until it is placed. */
  readonly places: Int32Array;
  /** By penguin: its player. */
  readonly owners: Uint8Array;
  /** By cell: the penguin on it, or `NOBODY`. */
  readonly penguinAt: Int32Array;
  /** Covers the tiles and penguins. `completeKey` adds the rest. */
  readonly key = new ZobristKey();
  placementsLeft = 0;
  turn = 0;

  /** Players with fewer than `quota` penguins place more, for as long as there are tiles. */
  constructor(state: State, quota = 0) {
    const { players } = state;
    this.grid = new Grid(state.board);
    this.occupancy = new Occupancy(this.grid);
    this.isClassic = state.rules === 'classic';
    this.playerCount = players.length;

    const standings = ranking(state);
    const totals = players.map(({ color }) => standings.find((s) => s.color === color)?.score ?? 0);
    const rival = Math.max(0, ...totals.slice(1));
    this.rootMargin = totals[0] - rival;
    this.scores = Int32Array.from(totals, (total) => Math.max(total - rival, -MAX_MARGIN));
    this.scores[0] = 0;

    this.firstPenguin = new Int32Array(players.length + 1);
    players.forEach(({ places }, player) => {
      const slots = Math.max(places.length, Math.min(quota, this.grid.tileCount));
      this.firstPenguin[player + 1] = this.firstPenguin[player] + slots;
      this.placementsLeft += slots - places.length;
    });
    this.endPenguin = this.firstPenguin.slice(0, -1);
    this.places = new Int32Array(this.firstPenguin[players.length]).fill(this.grid.wall);
    this.owners = new Uint8Array(this.places.length);
    this.penguinAt = new Int32Array(this.grid.wall + 1).fill(NOBODY);
    players.forEach(({ places }, player) => {
      this.owners.fill(player, this.firstPenguin[player]);
      for (const [row, column] of places) {
        this.putPenguin(this.endPenguin[player]++, this.grid.cellAt(row, column));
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

  /** Adds to a key of tiles and penguins the turn, and the score gaps between the opponents. */
  completeKey(key: ZobristKey): void {
    key.toggle(turnId(this.turn));
    for (let player = 2; player < this.playerCount; player++) {
      key.toggle(leadId(player, this.scores[player] - this.scores[1]));
    }
  }

  /** The fish that a move scores. */
  gain(move: PackedMove): number {
    return this.grid.fish[this.isClassic ? toOf(move) : fromOf(move)];
  }

  /** Makes the move for the owner of the penguin, or the placement for the player in turn. */
  makeMove(move: PackedMove): void {
    const from = fromOf(move);
    let penguin = this.penguinAt[from];
    if (penguin === NOBODY) {
      penguin = this.endPenguin[this.turn]++;
      this.placementsLeft--;
    } else {
      this.key.toggle(penguinId(from, this.owners[penguin]));
      this.penguinAt[from] = NOBODY;
    }
    this.putPenguin(penguin, toOf(move));
    this.turn = this.owners[penguin];
    this.scores[this.turn] += this.gain(move);
    this.passTurn();
  }

  /** Takes back the last move, and gives the turn to the player that made it. */
  unmakeMove(move: PackedMove): void {
    const from = fromOf(move);
    const to = toOf(move);
    const penguin = this.penguinAt[to];
    const player = this.turn = this.owners[penguin];
    this.scores[player] -= this.gain(move);
    this.occupancy.flip(to);
    this.key.toggle(tileId(to));
    this.key.toggle(penguinId(to, player));
    this.penguinAt[to] = NOBODY;
    this.places[penguin] = from;
    if (from === this.grid.wall) {
      this.endPenguin[player]--;
      this.placementsLeft++;
    } else {
      this.key.toggle(penguinId(from, player));
      this.penguinAt[from] = penguin;
    }
  }

  /** Gives the turn to the next player: a null move. */
  passTurn(): void {
    this.turn = this.turn + 1 === this.playerCount ? 0 : this.turn + 1;
  }

  hasPenguinToPlace(): boolean {
    return this.endPenguin[this.turn] < this.firstPenguin[this.turn + 1];
  }

  /** Whether a penguin may be placed here. */
  isStartingTile(cell: Cell): boolean {
    return this.occupancy.isFree(cell) && (!this.isClassic || this.grid.fish[cell] === 1);
  }

  private putPenguin(penguin: number, cell: Cell): void {
    this.places[penguin] = cell;
    this.penguinAt[cell] = penguin;
    this.occupancy.flip(cell);
    this.key.toggle(tileId(cell));
    this.key.toggle(penguinId(cell, this.owners[penguin]));
  }
}
