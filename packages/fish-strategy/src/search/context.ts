import type { Candidates } from './candidates.js';
import type { Ice } from './ice.js';
import type { Solo } from './solo.js';
import type { Threats } from './threats.js';
import type { Watchdog } from './watchdog.js';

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
