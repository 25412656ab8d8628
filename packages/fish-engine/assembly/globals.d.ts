/**
 * A set of cells with one bit for each, in a `u64` or a `v128`. It is that word itself (see
 * `prelude/`), but TypeScript allows bitwise operators only on numbers.
 */
declare type Bitboard<_Word> = number;

declare namespace heap {
  /** The stub runtime has it, but its declarations leave it out. */
  function reset(): void;
}
