import type { PlayerSpec } from '@proj/fish-strategy/players';
import { InvalidArgumentError } from 'commander';
import { shellWord } from '@proj/common/node';
import { parseOwnPlayer, PLAYER_HELP } from './argument.js';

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

export function collectEntries(argument: string, earlier: readonly Entry[] = []): Entry[] {
  const entry = parseEntry(argument);
  if (entry.name !== entry.text && earlier.some(({ name }) => name === entry.name)) {
    throw new InvalidArgumentError(`Two players are named ${entry.name}.`);
  }
  return [...earlier, entry];
}

function parseEntry(argument: string): Entry {
  // A command may have an `=` of its own, as in `cmd:DEPTH=2 ./bot`.
  const equals = /^(cmd|js):/.test(argument) ? -1 : argument.indexOf('=');
  if (equals < 0) return { name: argument, text: argument, spec: parseSpec(argument) };
  const [name, text] = [argument.slice(0, equals).trim(), argument.slice(equals + 1).trim()];
  if (name === '') throw new InvalidArgumentError('Expected a name before the =.');
  return { name, text, spec: parseSpec(text) };
}

function parseSpec(text: string): Entry['spec'] {
  if (!text.startsWith('cmd:')) {
    const spec = parseOwnPlayer(text);
    if (spec.kind !== 'js') return spec;
    // In a process of its own, nothing that a module does can cost more than its own game.
    const words = [process.execPath, __filename, 'bot', `js:${spec.file}`];
    return { kind: 'cmd', command: words.map(shellWord).join(' ') };
  }
  const command = text.slice('cmd:'.length).trim();
  if (command === '') throw new InvalidArgumentError('Expected a command after cmd:.');
  return { kind: 'cmd', command };
}

export function thinkingMilliseconds({ spec }: Entry): number {
  return spec.kind === 'engine' && 'milliseconds' in spec.effort ? spec.effort.milliseconds : 0;
}
