import { raise } from '@proj/common/fish';

/** What every strategy throws when it is asked to place on a full board. */
export function noTileLeft(): never {
  return raise('board-too-small', 'no tile is left to place on');
}
