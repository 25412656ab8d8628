import { noCells } from '../position/bitboard';
import { MAX_PLAYERS } from '../position/position';
import { Slice } from '../support/slice';

/** A bitboard for each player, with their union and their overlap. */
export class PlayerBitboards<Word> {
  /** The tiles in at least one of the sets. */
  any: Bitboard<Word> = noCells<Bitboard<Word>>();
  /** The tiles in at least two. */
  several: Bitboard<Word> = noCells<Bitboard<Word>>();
  private readonly sets: Slice<Bitboard<Word>> = Slice.zeroed<Bitboard<Word>>(MAX_PLAYERS);

  /** Every player's set must then be `set` again. */
  @inline
  clear(): void {
    this.any = noCells<Bitboard<Word>>();
    this.several = noCells<Bitboard<Word>>();
  }

  @inline
  set(player: i32, tiles: Bitboard<Word>): void {
    this.sets[player] = tiles;
    this.count(tiles);
  }

  /** The tiles must be new to the player. */
  @inline
  add(player: i32, tiles: Bitboard<Word>): void {
    this.sets[player] |= tiles;
    this.count(tiles);
  }

  @inline
  of(player: i32): Bitboard<Word> {
    return this.sets[player];
  }

  /** The tiles that are in this player's set and no other. */
  @inline
  onlyOf(player: i32): Bitboard<Word> {
    return this.sets[player] & ~this.several;
  }

  @inline
  private count(tiles: Bitboard<Word>): void {
    this.several |= this.any & tiles;
    this.any |= tiles;
  }
}
