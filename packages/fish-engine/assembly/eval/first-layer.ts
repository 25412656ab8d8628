import { MAX_PLAYERS, Position } from '../position/position';
import { Ints, Slice } from '../support/slice';
import { Extractor, FEATURE_STRIDE } from './extractor';
import { AREA_FEATURE_COUNT, FEATURE_COUNT, FISH_FEATURE_COUNT } from './features';
import {
  AREA_DIVISOR,
  directStart,
  FIRST_EXIT_INPUT,
  FIRST_ROOM_INPUT,
  HEADS,
  headStart,
  HIDDEN,
  SEAT_INPUTS,
} from './network-layout';

/** An input has a weight for each unit, and then a direct weight for each head, in whole vectors. */
const COLUMNS = HIDDEN + 4;

/** The sums of the hidden units, and then four for each seat: those of its direct weights. */
const SUM_COUNT = HIDDEN + 4 * MAX_PLAYERS;

/**
 * Sums the inputs times their weights, exactly, in whole numbers. Fish have a unit of their own, which
 * depends on the board, and so sums of their own.
 */
export class FirstLayer {
  readonly fishSums: Slice<i32> = Slice.zeroed<i32>(SUM_COUNT);
  readonly otherSums: Slice<i32> = Slice.zeroed<i32>(SUM_COUNT);
  /** By input and column: its weight beside that of the next input, as one dot product takes two. */
  private readonly pairs: Ints<i16>;
  private readonly singles: Slice<i32>;
  private readonly amounts: Slice<i16> = Slice.zeroed<i16>(FEATURE_STRIDE);

  constructor(seats: i32, weights: Ints<i32>) {
    const singles = Slice.zeroed<i32>(seats * SEAT_INPUTS * COLUMNS);
    const pairs = Ints.zeroed<i16>(2 * singles.length);
    for (let at = 0; at < singles.length; at++) {
      const input = at / COLUMNS % SEAT_INPUTS;
      const weight = weightOf(weights, seats, at / COLUMNS, at % COLUMNS);
      singles[at] = input < AREA_FEATURE_COUNT ? weight : weight * AREA_DIVISOR;
      pairs[2 * at] = singles[at];
      if (input !== 0 && input !== FISH_FEATURE_COUNT) pairs[2 * (at - COLUMNS) + 1] = singles[at];
    }
    this.singles = singles;
    this.pairs = pairs;
  }

  run(position: Position, found: Extractor): void {
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      this.fishSums.write<v128>(unit, i32x4.splat(0));
      this.otherSums.write<v128>(unit, i32x4.splat(0));
    }
    for (let seat = 0, player = position.turn; seat < position.playerCount; seat++) {
      this.narrowFeatures(found.features.stored, player * FEATURE_STRIDE);
      this.addFeatures(this.fishSums, seat, 0, FISH_FEATURE_COUNT);
      this.addFeatures(this.otherSums, seat, FISH_FEATURE_COUNT, FEATURE_COUNT);
      this.addPatterns(seat, found, position.firstPenguin[player], position.endPenguin[player]);
      player = position.playerAfter(player);
    }
  }

  /** A feature counts for at most 32,767, which takes over 6,000 tiles. */
  @inline
  private narrowFeatures(features: Slice<i32>, first: i32): void {
    for (let at = 0; at < FEATURE_STRIDE; at += 8) {
      const from = first + at;
      const amounts = i16x8.narrow_i32x4_s(features.vector(from, 0), features.vector(from, 1));
      this.amounts.write<v128>(at, amounts);
    }
  }

  @inline
  private addFeatures(sums: Slice<i32>, seat: i32, first: i32, end: i32): void {
    const pairs = this.pairs.stored, amounts = this.amounts;
    let a = sums.vector(0, 0), b = sums.vector(0, 1), c = sums.vector(0, 2), d = sums.vector(0, 3);
    let direct = i32x4.splat(0);
    for (let feature = first; feature < end; feature += 2) {
      const two = i32x4.splat(amounts.read<i32>(feature));
      const row = 2 * COLUMNS * (seat * SEAT_INPUTS + feature);
      a = addProducts(a, two, pairs.vector(row, 0));
      b = addProducts(b, two, pairs.vector(row, 1));
      c = addProducts(c, two, pairs.vector(row, 2));
      d = addProducts(d, two, pairs.vector(row, 3));
      direct = addProducts(direct, two, pairs.vector(row, 4));
    }
    storeSums(sums, seat, a, b, c, d, direct);
  }

  @inline
  private addPatterns(seat: i32, found: Extractor, firstPenguin: i32, endPenguin: i32): void {
    const sums = this.otherSums, singles = this.singles;
    let a = sums.vector(0, 0), b = sums.vector(0, 1), c = sums.vector(0, 2), d = sums.vector(0, 3);
    let direct = sums.vector(HIDDEN + 4 * seat, 0);
    for (let penguin = firstPenguin; penguin < endPenguin; penguin++) {
      if (!found.isActive[penguin]) continue;
      const exit = COLUMNS * (seat * SEAT_INPUTS + FIRST_EXIT_INPUT + found.exitPatterns[penguin]);
      const room = COLUMNS * (seat * SEAT_INPUTS + FIRST_ROOM_INPUT + found.roomPatterns[penguin]);
      a = addBoth(a, singles.vector(exit, 0), singles.vector(room, 0));
      b = addBoth(b, singles.vector(exit, 1), singles.vector(room, 1));
      c = addBoth(c, singles.vector(exit, 2), singles.vector(room, 2));
      d = addBoth(d, singles.vector(exit, 3), singles.vector(room, 3));
      direct = addBoth(direct, singles.vector(exit, 4), singles.vector(room, 4));
    }
    storeSums(sums, seat, a, b, c, d, direct);
  }
}

function weightOf(weights: Ints<i32>, seats: i32, input: i32, column: i32): i32 {
  if (column < HIDDEN) return weights[input * HIDDEN + column];
  const head = column - HIDDEN;
  if (head >= HEADS) return 0;
  const direct = headStart(seats, head) + directStart(seats, input / SEAT_INPUTS);
  return weights[direct + input % SEAT_INPUTS];
}

function addProducts(sums: v128, amounts: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(amounts, weights));
}

function addBoth(sums: v128, first: v128, second: v128): v128 {
  return i32x4.add(sums, i32x4.add(first, second));
}

function storeSums(
  sums: Slice<i32>,
  seat: i32,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  direct: v128,
): void {
  sums.write<v128>(0, a);
  sums.write<v128>(4, b);
  sums.write<v128>(8, c);
  sums.write<v128>(12, d);
  sums.write<v128>(HIDDEN + 4 * seat, direct);
}
