import { Forfeit, type ParticipantFactory } from '@proj/fish-referee';
import { spawnPlayer } from '@proj/fish-remote';
import type { PlayerSpec } from '@proj/fish-strategy/players';
import { InvalidArgumentError } from 'commander';
import { CommandError } from '../../io/exit.js';
import { printable, tell } from '../../io/output.js';
import { parsePlayer } from '../players/argument.js';
import { ThreadPool } from '../players/thread-pool.js';

/** A PLAYER argument of the arena. */
export interface Entry {
  readonly name: string;
  readonly spec: PlayerSpec | { readonly kind: 'cmd'; readonly command: string };
}

const KEPT_STDERR_LENGTH = 4096;

export function parseEntry(name: string): Entry {
  if (!name.startsWith('cmd:')) return { name, spec: parsePlayer(name) };
  const command = name.slice('cmd:'.length).trim();
  if (command === '') throw new InvalidArgumentError('Expected a command after cmd:.');
  return { name, spec: { kind: 'cmd', command } };
}

export function thinkingMilliseconds({ spec }: Entry): number {
  return spec.kind === 'engine' && 'milliseconds' in spec.effort ? spec.effort.milliseconds : 0;
}

/** Our own players think in threads, and a program gets a new process for each game. */
export async function factoryOf(
  { name, spec }: Entry,
  signal: AbortSignal,
): Promise<ParticipantFactory> {
  if (spec.kind !== 'cmd') {
    const threads = new ThreadPool(spec);
    return ({ seed }) => threads.take(seed);
  }
  // The process for the first game is started early, so that a mistyped command costs no game.
  let stderr = '';
  const onStderr = (text: string): string => (stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH));
  const early = [spawnPlayer(spec.command, { signal, onStderr })];
  await Promise.all(early).catch((error: unknown) => {
    if (!(error instanceof Forfeit)) throw error;
    if (error.reason !== 'disconnected') return;
    for (const line of stderr.match(/[^\r\n]+/g) ?? []) {
      tell(printable(line.replaceAll('\t', '  ')));
    }
    throw new CommandError(`${name} does not start: ${error.message}`);
  });
  return () => early.pop() ?? spawnPlayer(spec.command, { signal });
}
