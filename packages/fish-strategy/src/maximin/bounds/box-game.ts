import { DIRECTION_COUNT, type Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';
import type { Proof } from '../proofs/proof.js';

const MAX_BOXES = 4;

/**
 * Wins that need no search: some penguins stand on enough fish, and each has only to step off its
 * tile before the opponents close its exits, which are its free neighbours.
 *
 * This is the box game of Chvátal and Erdős. A box is a set of exits that one penguin has to
 * itself. The k opponents remove k tiles a round, and the mover always plays from its smallest box.
 * It plays from every box if any j of them hold more than `limit(j)` exits, where `limit(1)` is k
 * and `limit(j + 1)` is k + floor(limit(j) * (j + 1) / j). By induction: after a round, any j other
 * boxes and the smallest still hold more than limit(j) * (j + 1) / j, and the smallest is at most
 * one part in j + 1 of that.
 */
export class BoxGame {
  private readonly position: MaximinPosition;
  private readonly proof: Proof;
  private readonly limits = [0];
  /** The tiles of the penguins that are to step off, and the sizes of their boxes. */
  private readonly tiles: Tile[] = [];
  private readonly sizes: number[] = [];

  /** Each win leaves its proof in `proof`. */
  constructor(position: MaximinPosition, proof: Proof) {
    this.position = position;
    this.proof = proof;
    const opponents = position.seats - 1;
    for (let boxes = 1, limit = opponents; boxes <= MAX_BOXES; boxes++) {
      this.limits.push(limit);
      limit = opponents + Math.floor(limit * (boxes + 1) / boxes);
    }
  }

  /** Whether the mover is sure of `need` fish, when `removals` opponents move before it does. */
  wins(turns: number, need: number, removals: number): boolean {
    if (this.hasExits(need, removals + 1)) return true;
    const boxes = turns > 1 ? this.choosePenguins(turns, need, removals) : 0;
    return boxes > 1 && this.fillBoxes(boxes, removals);
  }

  /** Whether the penguins that stand on `need` fish or more have this many exits between them. */
  hasExits(need: number, count: number): boolean {
    const { fish, penguins, firstPenguin } = this.position;
    let found = 0;
    for (let penguin = 0; penguin < firstPenguin[1] && found < count; penguin++) {
      if (fish[penguins[penguin]] < need) continue;
      if (found === 0) this.proof.clear();
      found += this.claimExits(penguins[penguin], count - found);
    }
    return found === count;
  }

  /** Chooses the fewest penguins that stand on `need` fish. Returns how many, or 0 if none do. */
  private choosePenguins(turns: number, need: number, removals: number): number {
    const { fish, exits, penguins, firstPenguin } = this.position;
    const { tiles } = this;
    const most = Math.min(turns, MAX_BOXES);
    let available = 0;
    for (let penguin = 0; penguin < firstPenguin[1]; penguin++) {
      if (exits[penguins[penguin]] > removals) available += fish[penguins[penguin]];
    }
    if (available < need) return 0;

    // An insertion sort, richest first and then by exits, that keeps only the first few.
    let count = 0;
    for (let penguin = 0; penguin < firstPenguin[1]; penguin++) {
      const tile = penguins[penguin];
      if (exits[tile] <= removals) continue;
      let at = count;
      for (; at > 0 && this.rank(tiles[at - 1]) < this.rank(tile); at--) tiles[at] = tiles[at - 1];
      tiles[at] = tile;
      if (count < most) count++;
    }
    for (let index = 0, gain = 0; index < count; index++) {
      gain += fish[tiles[index]];
      if (gain >= need) return index + 1;
    }
    return 0;
  }

  private rank(tile: Tile): number {
    return this.position.fish[tile] * (DIRECTION_COUNT + 1) + this.position.exits[tile];
  }

  /** Shares out as few exits as will do, as evenly as it can, and says whether they are enough. */
  private fillBoxes(boxes: number, removals: number): boolean {
    const { tiles, sizes, limits } = this;
    // The opponents that have already moved in this round remove nothing more in it.
    const spared = this.position.seats - 1 - removals;
    let missing = limits[boxes] - spared + 1;
    this.proof.clear();
    for (let filled = 0; filled < boxes; filled++) {
      const size = this.claimExits(
        tiles[boxes - 1 - filled],
        Math.ceil(missing / (boxes - filled)),
      );
      missing -= size;
      let at = filled;
      for (; at > 0 && sizes[at - 1] > size; at--) sizes[at] = sizes[at - 1];
      sizes[at] = size;
    }
    for (let smallest = 1, total = 0; smallest <= boxes; smallest++) {
      total += sizes[smallest - 1];
      if (total <= limits[smallest] - spared) return false;
    }
    return true;
  }

  /** Adds to the proof up to `most` exits of a penguin that are not in it yet. Returns how many. */
  private claimExits(from: Tile, most: number): number {
    const { neighbours, isFree } = this.position;
    const { proof } = this;
    let claimed = 0;
    for (let direction = 0; direction < DIRECTION_COUNT && claimed < most; direction++) {
      const exit = neighbours[from * DIRECTION_COUNT + direction];
      if (isFree[exit] === 0 || proof.needsFree(exit)) continue;
      proof.requireFree(exit);
      claimed++;
    }
    if (claimed > 0) proof.requireMoverOn(from);
    return claimed;
  }
}
