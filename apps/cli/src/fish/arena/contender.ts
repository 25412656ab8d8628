import type { Participant } from '@proj/fish-referee';

/** A PLAYER of the arena, for one game at a time. */
export interface Contender {
  /** Never rejects: a player that cannot start forfeits at its first call. */
  enter(seed: number): Promise<Participant>;
  /** After each game. */
  leave(hasWon: boolean): Promise<void>;
}
