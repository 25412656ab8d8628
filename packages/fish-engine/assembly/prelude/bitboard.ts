/** The compiler's view of the global type that `../globals.d.ts` describes. */
export type Bitboard<Word> = Word;
