// What the two widths of `Bitboard` do differently. Each test of the width is made by the compiler.
import { Cell } from './numbering';

export function noCells<B>(): B {
  return isVector<B>() ? changetype<B>(i64x2.splat(0)) : changetype<B>(u64(0));
}

export function onlyCell<B>(cell: Cell): B {
  const bit = u64(1) << cell;
  if (!isVector<B>()) return changetype<B>(bit);
  return changetype<B>(cell < 64 ? i64x2(bit, 0) : i64x2(0, bit));
}

export function isEmpty<B>(set: B): bool {
  return isVector<B>() ? !v128.any_true(changetype<v128>(set)) : changetype<u64>(set) === 0;
}

export function countCells<B>(set: B): i32 {
  if (!isVector<B>()) return i32(popcnt(changetype<u64>(set)));
  const vector = changetype<v128>(set);
  return i32(popcnt(i64x2.extract_lane(vector, 0)) + popcnt(i64x2.extract_lane(vector, 1)));
}

export function firstCell<B>(set: B): Cell {
  if (!isVector<B>()) return i32(ctz(changetype<u64>(set)));
  const vector = changetype<v128>(set);
  const cell = ctz(i64x2.extract_lane(vector, 0));
  return i32(cell < 64 ? cell : 64 + ctz(i64x2.extract_lane(vector, 1)));
}

export function withoutFirst<B>(set: B): B {
  if (!isVector<B>()) return changetype<B>(changetype<u64>(set) & (changetype<u64>(set) - 1));
  return changetype<B>(v128.xor(changetype<v128>(set), onlyCell<v128>(firstCell(set))));
}

/** Adds `step`, which for a vector is from 1 to 63, to every cell, wrapping around. */
export function rotateUp<B>(set: B, step: u64): B {
  if (!isVector<B>()) return changetype<B>(rotl(changetype<u64>(set), step));
  const vector = changetype<v128>(set);
  return changetype<B>(
    v128.or(i64x2.shl(vector, i32(step)), i64x2.shr_u(swapped(vector), -i32(step))),
  );
}

export function rotateDown<B>(set: B, step: u64): B {
  if (!isVector<B>()) return changetype<B>(rotr(changetype<u64>(set), step));
  const vector = changetype<v128>(set);
  return changetype<B>(
    v128.or(i64x2.shr_u(vector, i32(step)), i64x2.shl(swapped(vector), -i32(step))),
  );
}

function swapped(vector: v128): v128 {
  return i64x2.shuffle(vector, vector, 1, 0);
}
