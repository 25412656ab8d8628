/** Every reason for which a player may lose its place. They are stable; later releases may add more. */
export const REASONS = Object.freeze(
  ['illegal-action', 'bad-reply', 'timeout', 'disconnected', 'error'] as const,
);

/** One of `REASONS`. */
export type Reason = (typeof REASONS)[number];

/** What a player did wrong. */
export interface Fault {
  /** What kind of fault it is, for programs. */
  readonly reason: Reason;
  /** For people. It may quote what the player sent. */
  readonly message: string;
}
