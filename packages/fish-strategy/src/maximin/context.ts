import type { Candidates } from './movepick.js';
import type { Ice } from './position.js';
import type { Solo } from './upper-bound.js';
import type { Threats } from './replypick.js';
import type { Watchdog } from './stop-poller.js';

/** What the exact search and the ghost game share. */
export interface Context {
  /** The mover's turns at the root. */
  readonly depth: number;
  readonly ice: Ice;
  readonly solo: Solo;
  readonly candidates: Candidates;
  readonly threats: Threats;
  readonly watchdog: Watchdog;
}
