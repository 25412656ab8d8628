import type { ClientOutcome } from '@proj/fish-remote';

/** What went wrong, unless the client was told the end. */
export function troubleOf(outcome: ClientOutcome): string | undefined {
  if (outcome.kind === 'bad-call') return `the server broke the protocol: ${outcome.message}`;
  return outcome.kind === 'disconnected'
    ? 'the server closed the connection before the end'
    : undefined;
}
