import type { Action } from '../move.js';
import type { Position } from '../position.js';
import type { Standing } from '../ranking.js';
import type { Phase, State } from '../state.js';

/** What a state does not say about its game. */
export interface MutableStateOptions {
  /** Whether a placement or a move is due. It is needed only if the state could be in either phase. */
  readonly phase?: Phase;
  /**
   * How many penguins each player places in all, which tells the phase too: the players place for as
   * long as the one whose turn it is has fewer, and there is a tile to place on. While they are
   * placing, it is 6 minus the number of players by default.
   */
  readonly penguins?: number;
}

/**
 * A game that is changed in place, for searches. A move is an integer: a placement, a slide of a
 * penguin, or `PASS`. A player is its index in the `players` of the state that this was made from.
 * Only the methods that return an object or an array allocate.
 */
export interface MutableState {
  /** An array of this length has room for the moves of any position that can follow. */
  readonly maxMoves: number;
  /** The player whose turn it is. */
  readonly turn: number;
  /** How many moves have been made and not unmade. */
  readonly ply: number;
  /** Whether the next move is a placement. */
  isPlacing(): boolean;
  /** Whether the game is finished, and so has no moves. */
  isOver(): boolean;
  /**
   * Writes the legal moves at the start of `into`, and returns how many there are. A stuck player has
   * one move, `PASS`, and a finished game has none. The same position always gives the same order.
   * The entry after the last move may be overwritten. Throws a `FishError` if `into` is too short.
   */
  moves(into: Int32Array): number;
  /**
   * Makes a move that `moves` or `encode` gave for this position. Most other integers throw a
   * `FishError` and change nothing, but a slide is not checked for obstacles on its way.
   */
  make(move: number): void;
  /** Takes back the last move. Throws a `FishError` if there is none. */
  unmake(): void;
  /** A player's `score`, which counts the tiles that its penguins have left. */
  score(player: number): number;
  /** A player's score if the game ended now. The classic rules add the fish under its penguins. */
  finalScore(player: number): number;
  /** The players by their final scores, as `ranking` gives them. */
  ranking(): Standing[];
  /**
   * A whole number below 2^53 that depends on the tiles, the penguins, the scores and whose turn it
   * is, and not on the moves that led there. Its value may change from one release to the next.
   */
  hash(): number;
  /** The position as a plain state, whose first player is the one to move. */
  toState(): State;
  /** The integer for a placement, a move or `false`. Throws a `FishError` unless it is legal now. */
  encode(choice: Position | Action): number;
  /** A slide as a `Move`, or `PASS` as `false`. Throws a `FishError` for a placement. */
  toAction(move: number): Action;
  /** The tile that a placement or a slide goes to. Throws a `FishError` for `PASS`. */
  toPosition(move: number): Position;
}
