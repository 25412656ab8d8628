import { requireWhole } from '@proj/common/fish';

/** More than the rules allow, and yet no more than a picture of a tile can show. */
const MOST_DRAWN = 100;

/** A state that was never parsed may have any number on a tile. */
export function fishToDraw(fish: number): number {
  requireWhole('board', fish, 0, MOST_DRAWN);
  return fish;
}
