import { Move } from '../position/move';
import { RootMove } from './root-move';

/** A search that estimates and ranks the root moves, a little better with each iteration. */
export abstract class HeuristicSearch {
  /** How many turns ahead it has looked. */
  depth: i32 = 0;

  /** One iteration. If it is stopped, the moves are left in the best order known. */
  abstract deepen(): void;

  /** The move that it expects next, or `NO_MOVE`, once `ply` moves have followed the root move. */
  abstract expectedReply(rootMove: RootMove, ply: i32): Move;
}
