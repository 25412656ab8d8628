import { Partition } from '../endgame/partition';
import { Extractor } from '../eval/extractor';
import { fromOf, Move } from '../position/move';
import { MoveList } from '../position/move-list';
import { generateSlides } from '../position/movegen';
import { Position } from '../position/position';
import { Slice } from '../support/slice';
import { lowest } from '../support/sort';
import { LearnedPolicy } from './policy';
import { RootMove } from './root-move';

/** The priority of a move that the policy does not rate, as it leads to no shared tile. */
const UNRATED = -4096;

/** Makes the root moves of a position that has been scanned and surveyed. */
export class RootLister {
  constructor(private readonly position: Position, private readonly partition: Partition) {}

  /** Just these moves, in the order given. */
  only(moves: Move[]): RootMove[] {
    const rootMoves: RootMove[] = [];
    for (let index = 0; index < moves.length; index++) {
      rootMoves.push(new RootMove(moves[index], this.isOnIsland(moves[index]), 0));
    }
    return rootMoves;
  }

  /** Up to `most`: the best fill if there is one, the moves by the policy, and those on islands. */
  best(most: i32, fill: Move, policy: LearnedPolicy, extractor: Extractor): RootMove[] {
    const list = new MoveList();
    policy.listMoves(list);
    if (!this.position.isPlacing) this.addUnrated(list, extractor);

    // Each has a rank above the index of its move.
    const keys = Slice.uninitialised<i64>(list.count);
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      const rank = -2 * UNRATED - list.priorities[index] + i32(this.isOnIsland(move));
      keys[index] = (i64(move === fill ? 0 : rank) << 32) | index;
    }
    const order = lowest(keys, most);

    const rootMoves: RootMove[] = [];
    for (let at = 0; at < order.length; at++) {
      const index = i32(order[at]), move = list.moves[index];
      rootMoves.push(new RootMove(move, this.isOnIsland(move), list.priorities[index]));
    }
    return rootMoves;
  }

  private addUnrated(list: MoveList, extractor: Extractor): void {
    const position = this.position;
    const rated = list.count;
    for (let penguin = 0; penguin < position.endPenguin[0]; penguin++) {
      if (!extractor.isActive[penguin]) generateSlides(position, list, position.places[penguin]);
    }
    for (let index = rated; index < list.count; index++) list.priorities[index] = UNRATED;
  }

  private isOnIsland(move: Move): bool {
    const position = this.position;
    return !position.isPlacing && this.partition.isOnIsland[position.penguinAt[fromOf(move)]] !== 0;
  }
}
