import { Ints, Slice } from '../support/slice';
import { CellSet } from './cell-set';
import { NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST } from './directions';
import { Grid } from './grid';
import { fromOf, Move, toOf } from './move';
import { Cell } from './numbering';
import { Key, leadKey, penguinKey, tileKey, turnKey } from './zobrist';

export const NOBODY = -1;
export const MAX_PLAYERS = 4;

/** More than all the fish on any board. */
export const MAX_MARGIN = 100_000;

/**
 * A state in the form that the search needs, with make and unmake. Player 0 is the one that the
 * engine plays for. Under the classic rules a tile scores when a penguin arrives on it, which comes
 * to the same total in the end.
 */
export class Position {
  /** Player 0's margin at the root, as far as that can matter. `scores` leave it out. */
  rootMargin: i32 = 0;
  readonly scores: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);
  /** Player p has the penguins from `firstPenguin[p]` up to, but not including, `endPenguin[p]`. */
  readonly firstPenguin: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS + 1);
  readonly endPenguin: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);
  /** By penguin: its cell, or the wall until it is placed. */
  readonly places: Ints<i32>;
  /** By penguin: its player. */
  readonly owners: Ints<u8>;
  /** By cell: the penguin on it, or `NOBODY`. */
  readonly penguinAt: Ints<i32>;
  /** By player: the cells of its penguins. */
  readonly occupied: Slice<CellSet> = Slice.zeroed<CellSet>(MAX_PLAYERS);
  /** The tiles that are neither melted nor under a penguin. */
  readonly free: CellSet;
  /** By cell, free or not: the directions in which its neighbour is free. */
  readonly exits: Ints<u8>;
  /** Covers the tiles and penguins. `completeKey` adds the rest. */
  key: Key = 0;
  playerCount: i32 = 0;
  placementsLeft: i32 = 0;
  turn: i32 = 0;

  /** `penguinCount` is how many the players that are then added will have in all. */
  constructor(readonly grid: Grid, readonly isClassic: bool, readonly penguinCount: i32) {
    this.places = Ints.filled<i32>(penguinCount, grid.wall);
    this.owners = Ints.zeroed<u8>(penguinCount);
    this.penguinAt = Ints.filled<i32>(grid.wall + 1, NOBODY);
    this.free = CellSet.empty(grid.wall);
    this.exits = Ints.zeroed<u8>(grid.wall + 8);
    for (let cell = 0; cell < grid.wall; cell++) if (grid.fish[cell] > 0) this.flip(cell);
  }

  /** `lead` is over the best of player 0's opponents. It places more until it has `penguins`. */
  addPlayer(lead: f64, tiles: Ints<i32>, penguins: i32): void {
    const player = this.playerCount++;
    const first = this.firstPenguin[player];
    if (player === 0) this.rootMargin = i32(max(min(lead, 2 * MAX_MARGIN), -2 * MAX_MARGIN));
    else this.scores[player] = i32(max(lead, -MAX_MARGIN));
    this.occupied[player] = CellSet.empty(this.grid.wall);
    this.firstPenguin[player + 1] = first + penguins;
    this.endPenguin[player] = first + tiles.length;
    this.placementsLeft += penguins - tiles.length;
    for (let index = 0; index < penguins; index++) {
      this.owners[first + index] = player;
      if (index < tiles.length) this.land(first + index, player, this.grid.cellOf(tiles[index]));
    }
  }

  /** After the last player is added: the placing lasts only for as long as there are tiles. */
  limitPlacements(): void {
    let tiles = 0;
    for (let cell = 0; cell < this.grid.wall; cell++) if (this.isStartingTile(cell)) tiles++;
    this.placementsLeft = min(this.placementsLeft, tiles);
  }

  @inline
  get isPlacing(): bool {
    return this.placementsLeft > 0;
  }

  /** Player 0's lead by `totals` over the best of the others by `rivalTotals`. */
  @inline
  marginOf(totals: Ints<i32>, rivalTotals: Ints<i32> = totals): i32 {
    let rival = this.playerCount > 1 ? rivalTotals[1] : 0;
    for (let player = 2; player < this.playerCount; player++) {
      rival = max(rival, rivalTotals[player]);
    }
    return totals[0] - rival;
  }

  /** Adds to a key of tiles and penguins the turn, and the score gaps between the opponents. */
  completeKey(key: Key): Key {
    for (let player = 2; player < this.playerCount; player++) {
      key ^= leadKey(player, this.scores[player] - this.scores[1]);
    }
    return key ^ turnKey(this.turn);
  }

  /** The fish that a move scores. */
  @inline
  gain(move: Move): i32 {
    return this.grid.fish[this.isClassic ? toOf(move) : fromOf(move)];
  }

  /** Makes the move for the owner of the penguin, or the placement for the player in turn. */
  makeMove(move: Move): void {
    const from = fromOf(move);
    let penguin = this.penguinAt[from];
    let player = this.turn;
    if (penguin === NOBODY) {
      penguin = this.endPenguin[player];
      this.endPenguin[player] = penguin + 1;
      this.placementsLeft--;
    } else {
      player = this.owners[penguin];
      this.setPenguin(from, player, NOBODY);
    }
    this.land(penguin, player, toOf(move));
    this.scores[player] += this.gain(move);
    this.turn = this.playerAfter(player);
  }

  /** Takes back the last move, and gives the turn to the player that made it. */
  unmakeMove(move: Move): void {
    const from = fromOf(move);
    const to = toOf(move);
    const penguin = this.penguinAt[to];
    const player = this.owners[penguin];
    this.turn = player;
    this.scores[player] -= this.gain(move);
    this.flip(to);
    this.key ^= tileKey(to);
    this.setPenguin(to, player, NOBODY);
    this.places[penguin] = from;
    if (from === this.grid.wall) {
      this.endPenguin[player] = penguin;
      this.placementsLeft++;
    } else {
      this.setPenguin(from, player, penguin);
    }
  }

  @inline
  playerAfter(player: i32): i32 {
    return select(0, player + 1, player + 1 === this.playerCount);
  }

  /** Gives the turn to the next player: a null move. */
  passTurn(): void {
    this.turn = this.playerAfter(this.turn);
  }

  hasPenguinToPlace(): bool {
    return this.endPenguin[this.turn] < this.firstPenguin[this.turn + 1];
  }

  /** Whether a penguin may be placed here. */
  isStartingTile(cell: Cell): bool {
    return this.free.has(cell) && (!this.isClassic || this.grid.fish[cell] === 1);
  }

  @inline
  private land(penguin: i32, player: i32, cell: Cell): void {
    this.places[penguin] = cell;
    this.flip(cell);
    this.key ^= tileKey(cell);
    this.setPenguin(cell, player, penguin);
  }

  /** Puts one of the player's penguins on the cell or, with `NOBODY`, takes it off. */
  @inline
  private setPenguin(cell: Cell, player: i32, penguin: i32): void {
    this.penguinAt[cell] = penguin;
    this.occupied[player].toggle(cell);
    this.key ^= penguinKey(cell, player);
  }

  /** Makes a free tile taken, or a taken tile free. */
  @inline
  private flip(cell: Cell): void {
    const neighbours = this.grid.neighbours, exits = this.exits;
    this.free.toggle(cell);
    exits.toggle(neighbours.of(cell, NORTH), 1 << SOUTH);
    exits.toggle(neighbours.of(cell, NORTH_EAST), 1 << SOUTH_WEST);
    exits.toggle(neighbours.of(cell, SOUTH_EAST), 1 << NORTH_WEST);
    exits.toggle(neighbours.of(cell, SOUTH), 1 << NORTH);
    exits.toggle(neighbours.of(cell, SOUTH_WEST), 1 << NORTH_EAST);
    exits.toggle(neighbours.of(cell, NORTH_WEST), 1 << SOUTH_EAST);
  }
}
