import { Slice } from '../support/slice';
import { Cell } from './numbering';

/** A set of cells on a board of any size, with one bit for each. */
@unmanaged @final
export class CellSet {
  static empty(cells: i32): CellSet {
    return changetype<CellSet>(Slice.zeroed<u64>(max(2, (cells >> 6) + 1)));
  }

  @inline
  has(cell: Cell): bool {
    return ((this.words[cell >> 6] >> cell) & 1) !== 0;
  }

  @inline
  toggle(cell: Cell): void {
    this.words[cell >> 6] ^= u64(1) << cell;
  }

  /** The bits of eight cells, from a multiple of eight on. */
  @inline
  eightFrom(cell: Cell): i32 {
    return i32(this.words[cell >> 6] >> cell) & 0xff;
  }

  /** The whole set, on a board that fits the word. */
  @inline
  bitboard<Word>(): Bitboard<Word> {
    return this.words.read<Bitboard<Word>>(0);
  }

  @inline
  assign<Word>(cells: Bitboard<Word>): void {
    this.words.write<Bitboard<Word>>(0, cells);
  }

  clear(): void {
    this.words.fillVectors(i64x2.splat(0));
  }

  @inline
  private get words(): Slice<u64> {
    return changetype<Slice<u64>>(this);
  }
}
