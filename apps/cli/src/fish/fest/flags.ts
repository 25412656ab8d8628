export interface FestFlags {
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
