import type { MovePicker } from './movepick.js';
import type { MaximinPosition } from './position.js';
import type { ReplyPicker } from './replypick.js';
import type { StopPoller } from './stop-poller.js';
import type { UpperBoundSearch } from './upper-bound.js';

/** What the exact search shares with the lower-bound search. */
export interface SearchContext {
  /** The mover's turns at the root. */
  readonly depth: number;
  readonly position: MaximinPosition;
  readonly upperBound: UpperBoundSearch;
  readonly movePicker: MovePicker;
  readonly replyPicker: ReplyPicker;
  readonly poller: StopPoller;
}
