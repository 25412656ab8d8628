import { quote } from '@proj/common';
import { raise } from '@proj/common/fish';
import { shellWord } from '@proj/common/node';
import type { MatchPlayer } from '@proj/fish-referee';
import type { PlayerSpec } from '@proj/fish-strategy/players';
import { join } from 'node:path';
import { readThreadSpec } from './thread-player.js';

/**
 * A player of a run. A text is a built-in player such as `engine:100ms`, a module as `js:FILE` or a
 * program as `cmd:COMMAND`, with or without `NAME=` before it. Anything else is as for `playMatch`.
 */
export type RunPlayer = string | MatchPlayer;

export interface Entry {
  readonly name: string;
  /** The text without its `NAME=`. It is empty for the caller's own player. */
  readonly text: string;
  readonly spec: PlayerSpec | { readonly kind: 'cmd'; readonly command: string } | {
    readonly kind: 'own';
    readonly player: MatchPlayer;
  };
}

export function entriesOf(players: readonly RunPlayer[], names: readonly string[] = []): Entry[] {
  const entries: Entry[] = [];
  for (const [index, player] of players.entries()) {
    const entry = typeof player === 'string' ? readEntry(player) : ownEntry(player, index);
    const isNamed = typeof player === 'string' && entry.name !== entry.text;
    if (isNamed && entries.some(({ name }) => name === entry.name)) {
      raise('wrong-shape', `two players are named ${entry.name}`);
    }
    entries.push({ ...entry, name: names[index] ?? entry.name });
  }
  return entries;
}

/**
 * Returns the names that `runLeague` gives these players, where a second `greedy` is `greedy#2`. Throws
 * a `FishError` for a text that is no player.
 */
export function leagueNames(players: readonly RunPlayer[]): string[] {
  const taken = new Set<string>();
  for (const entry of entriesOf(players)) {
    let { name } = entry;
    for (let copy = 2; taken.has(name); copy++) name = `${entry.name}#${copy}`;
    taken.add(name);
  }
  return [...taken];
}

function ownEntry(player: MatchPlayer, index: number): Entry {
  const name = typeof player === 'function' ? undefined : player.name;
  return { name: name ?? `player ${index + 1}`, text: '', spec: { kind: 'own', player } };
}

function readEntry(given: string): Entry {
  // A command may have an `=` of its own, as in `cmd:DEPTH=2 ./bot`.
  const equals = /^(cmd|js):/.test(given) ? -1 : given.indexOf('=');
  if (equals < 0) return { name: given, text: given, spec: readSpec(given) };
  const [name, text] = [given.slice(0, equals).trim(), given.slice(equals + 1).trim()];
  if (name === '') raise('wrong-shape', `${quote(given)}: expected a name before the =`);
  return { name, text, spec: readSpec(text) };
}

function readSpec(text: string): Entry['spec'] {
  if (text.startsWith('cmd:')) {
    const command = text.slice('cmd:'.length).trim();
    return command
      ? { kind: 'cmd', command }
      : raise('wrong-shape', 'expected a command after cmd:');
  }
  const spec = readThreadSpec(text);
  if (spec.kind !== 'js') return spec;
  // In a process of its own, nothing that a module does can cost more than its own game.
  const words = [process.execPath, join(__dirname, 'module-player.cjs'), spec.file];
  return { kind: 'cmd', command: words.map(shellWord).join(' ') };
}

export function isBuiltIn(spec: Entry['spec']): spec is PlayerSpec {
  return spec.kind !== 'cmd' && spec.kind !== 'own';
}

/** The longest that any of these players means to think about a turn. */
export function thinkingMilliseconds(entries: readonly Entry[]): number {
  const times = entries.map(({ spec }) =>
    spec.kind === 'engine' && 'milliseconds' in spec.effort ? spec.effort.milliseconds : 0
  );
  return Math.max(0, ...times);
}
