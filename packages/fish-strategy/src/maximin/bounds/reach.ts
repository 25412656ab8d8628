import { add, assign, type Bitset, has, makeSets } from '../position/bitset.js';
import { DIRECTION_COUNT, type Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';

/**
 * The tiles that some opponent could land on, by the turns that the mover then has left. No tile
 * ever becomes free again, so the reach from the root covers every position of the search.
 */
export function opponentReach(root: MaximinPosition, depth: number): Bitset[] {
  const { neighbours, isFree } = root;
  const reach = makeSets(depth + 1, root.words);
  let frontier = root.penguins.slice(root.firstPenguin[1]);
  for (let turns = depth - 1; turns > 0; turns--) {
    const [now, before] = [reach[turns], reach[turns + 1]];
    const next: Tile[] = [];
    assign(now, before);
    for (const from of frontier) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        // A tile reached earlier covers the rest of its line, which keeps the search linear.
        let to = neighbours[from * DIRECTION_COUNT + direction];
        while (isFree[to] !== 0 && !has(before, to)) {
          if (!has(now, to)) next.push(to);
          add(now, to);
          to = neighbours[to * DIRECTION_COUNT + direction];
        }
      }
    }
    frontier = next;
  }
  return reach;
}
