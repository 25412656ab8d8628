// Arrays of a fixed length that are no more than an address. Only a checked build checks an index.
import { allocate, allocateZeroed } from './arena';

/** The length comes before the elements, in as much room as keeps them aligned for vectors. */
const HEADER: usize = 16;

/** An array of any type. */
@unmanaged @final
export class Slice<T> {
  [key: i32]: T;

  static zeroed<T>(length: i32): Slice<T> {
    return Slice.at<T>(allocateZeroed(Slice.bytesFor<T>(length)), length);
  }

  /** For what is written before it is read. */
  static uninitialised<T>(length: i32): Slice<T> {
    return Slice.at<T>(allocate(Slice.bytesFor<T>(length)), length);
  }

  /** The elements are padded to whole vectors. */
  private static bytesFor<T>(length: i32): usize {
    return HEADER + ((usize(length) * sizeof<T>() + 15) & ~15);
  }

  private static at<T>(header: usize, length: i32): Slice<T> {
    store<i32>(header, length);
    return changetype<Slice<T>>(header);
  }

  @inline
  get length(): i32 {
    return load<i32>(changetype<usize>(this));
  }

  @inline @operator('[]')
  get(index: i32): T {
    return load<T>(this.offsetOf(index, sizeof<T>()), HEADER);
  }

  @inline @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(this.offsetOf(index, sizeof<T>()), value, HEADER);
  }

  /** The elements from this index on, as many as fill a `Wide`. */
  @inline
  read<Wide>(index: i32): Wide {
    return load<Wide>(this.offsetOf(index, sizeof<Wide>()), HEADER);
  }

  /** The nth vector of the elements from this index on. */
  @inline
  vector(index: i32, nth: usize = 0): v128 {
    return load<v128>(this.offsetOf(index, 16 * (nth + 1)) + 16 * nth, HEADER);
  }

  /** The 32 bits from this index on, in each of four lanes. */
  @inline
  splat32(index: i32): v128 {
    return v128.load32_splat(this.offsetOf(index, 4), HEADER);
  }

  @inline
  write<Wide>(index: i32, value: Wide): void {
    store<Wide>(this.offsetOf(index, sizeof<Wide>()), value, HEADER);
  }

  /** For short arrays this is much faster than `memory.fill`, which calls out of the module. */
  @inline
  fillVectors(vector: v128): void {
    const end = changetype<usize>(this) + usize(this.length) * sizeof<T>();
    for (let at = changetype<usize>(this); at < end; at += 16) store<v128>(at, vector, HEADER);
  }

  @inline
  private offsetOf(index: i32, bytes: usize): usize {
    const offset = usize(index) << alignof<T>();
    // A bare `assert` would still work out its condition.
    if (!ASC_NO_ASSERT) {
      // A wide access may run on into the padding.
      assert(u32(index) < u32(this.length));
      assert(HEADER + offset + bytes <= Slice.bytesFor<T>(this.length));
    }
    return changetype<usize>(this) + offset;
  }
}

/** An array that stores a narrow type, but reads and writes `i32` so that no sum wraps around. */
@unmanaged @final
export class Ints<Stored> {
  [key: i32]: i32;

  static zeroed<Stored>(length: i32): Ints<Stored> {
    return changetype<Ints<Stored>>(Slice.zeroed<Stored>(length));
  }

  static filled<Stored>(length: i32, value: i32): Ints<Stored> {
    const ints = changetype<Ints<Stored>>(Slice.uninitialised<Stored>(length));
    for (let index = 0; index < length; index++) ints[index] = value;
    return ints;
  }

  static of<Stored>(values: i32[]): Ints<Stored> {
    const ints = Ints.zeroed<Stored>(values.length);
    for (let index = 0; index < values.length; index++) ints[index] = values[index];
    return ints;
  }

  @inline
  get stored(): Slice<Stored> {
    return changetype<Slice<Stored>>(this);
  }

  @inline
  get length(): i32 {
    return this.stored.length;
  }

  @inline @operator('[]')
  get(index: i32): i32 {
    return i32(this.stored[index]);
  }

  @inline @operator('[]=')
  set(index: i32, value: i32): void {
    this.stored[index] = value as Stored;
  }

  @inline
  toggle(index: i32, bits: i32): void {
    this[index] ^= bits;
  }

  clear(): void {
    this.stored.fillVectors(i32x4.splat(0));
  }
}
