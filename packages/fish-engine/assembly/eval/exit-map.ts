import { CellSet } from '../position/cell-set';
import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { Ints } from '../support/slice';

/** A tile's own exits, as seen by a penguin that steps onto it. The way back is never free. */
const SHAPES = 32;
/** An opponent cannot get there next, or can by a slide, or can by a step. */
const THREATS = 3;
/** Poor, average or rich for this board. */
const FISH_CLASSES = 3;

/** Kind 0 is no exit. */
export const EXIT_KINDS = 1 + SHAPES * THREATS * FISH_CLASSES;

/** Tells what kind of exit a penguin has in each direction. It works on eight cells at a time. */
export class ExitMap {
  /** By cell: its first kind for its fish, times 64. */
  private readonly byFish: Ints<u16>;
  /** By cell: its first kind for its fish and threat, times 64, plus its exits. */
  private readonly codes: Ints<u16>;

  constructor(private readonly position: Position) {
    const grid = position.grid;
    this.byFish = Ints.zeroed<u16>(grid.wall + 8);
    this.codes = Ints.zeroed<u16>(grid.wall + 8);
    for (let cell = 0; cell < grid.wall; cell++) {
      const richness = grid.fish[cell] / grid.meanFish;
      const fishClass = i32(richness > 0.8) + i32(richness > 1.25);
      this.byFish[cell] = 64 * (1 + SHAPES * THREATS * fishClass);
    }
  }

  /** The sets are the tiles that several players can get to by one slide, and by one step. */
  update(bySlide: CellSet, byStep: CellSet): void {
    const byFish = this.byFish.stored, codes = this.codes.stored;
    const exits = this.position.exits.stored;
    for (let cell = 0, end = this.position.grid.wall; cell < end; cell += 8) {
      const lanes = i16x8.add(lanesOf(bySlide.eightFrom(cell)), lanesOf(byStep.eightFrom(cell)));
      const kinds = i16x8.sub(byFish.vector(cell), i16x8.mul(lanes, i16x8.splat(i16(64 * SHAPES))));
      const open = i16x8.extend_low_i8x16_u(i64x2.splat(exits.read<i64>(cell)));
      codes.write<v128>(cell, v128.or(kinds, open));
    }
  }

  /** One 16-bit lane for each direction, and two that are 0. */
  @inline
  kindsAround(cell: Cell): v128 {
    const neighbours = this.position.grid.neighbours, codes = this.codes;
    let around = i16x8.splat(i16(codes[neighbours.of(cell, 0)]));
    around = i16x8.replace_lane(around, 1, i16(codes[neighbours.of(cell, 1)]));
    around = i16x8.replace_lane(around, 2, i16(codes[neighbours.of(cell, 2)]));
    around = i16x8.replace_lane(around, 3, i16(codes[neighbours.of(cell, 3)]));
    around = i16x8.replace_lane(around, 4, i16(codes[neighbours.of(cell, 4)]));
    around = i16x8.replace_lane(around, 5, i16(codes[neighbours.of(cell, 5)]));
    // Each product holds a set twice over, with the five directions that lead on at the top.
    const turns = i16x8(65 << 7, 65 << 6, 65 << 11, 65 << 10, 65 << 9, 65 << 8, 0, 0);
    const shapes = i16x8.shr_u(i16x8.mul(v128.and(around, i16x8.splat(63)), turns), 11);
    return v128.and(i16x8.add(i16x8.shr_u(around, 6), shapes), lanesOf(this.position.exits[cell]));
  }
}

/** Eight bits as lanes of -1 or 0. */
function lanesOf(bits: i32): v128 {
  const each = i16x8(1, 2, 4, 8, 16, 32, 64, 128);
  return i16x8.eq(v128.and(i16x8.splat(i16(bits)), each), each);
}
