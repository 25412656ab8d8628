import type { SandboxFlags } from '../../programs/sandbox.js';

export interface FestFlags extends SandboxFlags {
  readonly folder?: string;
  readonly tests?: string;
  readonly build?: string;
  /** In seconds. */
  readonly buildTimeLimit: number;
  readonly run?: string;
  /** In seconds. */
  readonly timeLimit: number;
  readonly jobs: number;
  readonly courseLimits: boolean;
  readonly json?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly resume: boolean;
  readonly journal?: string;
}
