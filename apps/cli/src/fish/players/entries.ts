import { Forfeit, type ParticipantFactory } from '@proj/fish-referee';
import { spawnPlayer } from '@proj/fish-remote';
import type { PlayerSpec } from '@proj/fish-strategy/players';
import { InvalidArgumentError } from 'commander';
import { CommandError } from '../../io/exit.js';
import { printable, tell } from '../../io/output.js';
import { parsePlayer, PLAYER_HELP } from './argument.js';
import type { ThreadPool } from './thread-pool.js';

/** A PLAYER argument of the arena or the league. */
export interface Entry {
  readonly name: string;
  /** The argument without its `NAME=`. */
  readonly text: string;
  readonly spec: PlayerSpec | { readonly kind: 'cmd'; readonly command: string };
}

export const ENTRY_HELP = `${PLAYER_HELP}
  cmd:COMMAND    any program that speaks the protocol on standard input and output
  NAME=PLAYER    any of these, under a name of your choice`;

const KEPT_STDERR_LENGTH = 4096;

export function collectEntries(argument: string, earlier: readonly Entry[] = []): Entry[] {
  const entry = parseEntry(argument);
  if (entry.name !== entry.text && earlier.some(({ name }) => name === entry.name)) {
    throw new InvalidArgumentError(`Two players are named ${entry.name}.`);
  }
  return [...earlier, entry];
}

function parseEntry(argument: string): Entry {
  // A command may have an `=` of its own, as in `cmd:DEPTH=2 ./bot`.
  const equals = argument.startsWith('cmd:') ? -1 : argument.indexOf('=');
  if (equals < 0) return { name: argument, text: argument, spec: parseSpec(argument) };
  const [name, text] = [argument.slice(0, equals).trim(), argument.slice(equals + 1).trim()];
  if (name === '') throw new InvalidArgumentError('Expected a name before the =.');
  return { name, text, spec: parseSpec(text) };
}

function parseSpec(text: string): Entry['spec'] {
  if (!text.startsWith('cmd:')) return parsePlayer(text);
  const command = text.slice('cmd:'.length).trim();
  if (command === '') throw new InvalidArgumentError('Expected a command after cmd:.');
  return { kind: 'cmd', command };
}

export function thinkingMilliseconds({ spec }: Entry): number {
  return spec.kind === 'engine' && 'milliseconds' in spec.effort ? spec.effort.milliseconds : 0;
}

/** Our own players think in threads, and a program gets a new process for each game. */
export function factoryOf({ spec }: Entry, threads: ThreadPool): ParticipantFactory {
  return spec.kind === 'cmd'
    ? ({ signal }) => spawnPlayer(spec.command, { signal })
    : ({ seed }) => threads.take(spec, seed);
}

/** As `factoryOf`, but a program's first process starts now, so that a mistyped one costs no game. */
export async function checkedFactoryOf(
  entry: Entry,
  threads: ThreadPool,
  signal: AbortSignal,
): Promise<ParticipantFactory> {
  const { name, spec } = entry;
  const factory = factoryOf(entry, threads);
  if (spec.kind !== 'cmd') return factory;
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
  return (game) => early.pop() ?? factory(game);
}

/** Starts and ends each program in turn, so that a whole class is never in memory at once. */
export async function requireEachStarts(
  entries: readonly Entry[],
  threads: ThreadPool,
  signal: AbortSignal,
): Promise<void> {
  for (const entry of entries) {
    const trial = new AbortController();
    await checkedFactoryOf(entry, threads, AbortSignal.any([signal, trial.signal]));
    trial.abort();
  }
}
