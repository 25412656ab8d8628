import { BoxGame } from '../bounds/box-game.js';
import { MovePicker } from './movepick.js';
import type { MaximinPosition } from '../position/position.js';
import { ProofTable } from '../proofs/proof-table.js';
import { Proof } from '../proofs/proof.js';
import { ReplyPicker } from './replypick.js';
import type { StopPoller } from '../stop-poller.js';
import type { UpperBoundSearch } from '../bounds/upper-bound.js';

/** What the exact search shares with the lower-bound search. */
export interface SearchContext {
  readonly position: MaximinPosition;
  readonly upperBound: UpperBoundSearch;
  readonly poller: StopPoller;
  /** Every search that returns a win leaves its proof here. */
  readonly proof: Proof;
  readonly proofTable: ProofTable;
  readonly boxGame: BoxGame;
  readonly movePicker: MovePicker;
  readonly replyPicker: ReplyPicker;
}

export function searchContext(
  position: MaximinPosition,
  upperBound: UpperBoundSearch,
  poller: StopPoller,
  depth: number,
): SearchContext {
  const proof = new Proof(position);
  return {
    position,
    upperBound,
    poller,
    proof,
    proofTable: new ProofTable(position, poller, depth),
    boxGame: new BoxGame(position, proof),
    movePicker: new MovePicker(position, upperBound, poller, depth),
    replyPicker: new ReplyPicker(position, upperBound, depth),
  };
}
