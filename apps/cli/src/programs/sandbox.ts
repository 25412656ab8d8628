import { FishError } from '@proj/fish-core';
import type { Confinement } from '@proj/fish-remote';
import { type Command, Option } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { cannot, CommandError } from '../io/exit.js';

export interface SandboxFlags {
  readonly sandbox?: boolean;
  readonly allow?: readonly string[];
  readonly env?: readonly string[];
}

/** Other people's programs are confined unless the user says not to, and one's own only on request. */
export type ProgramAuthor = 'theirs' | 'ours';

const ALTERNATIVES: Readonly<Record<ProgramAuthor, string>> = {
  theirs: 'pass --no-sandbox, if you trust the programs',
  ours: 'leave out --sandbox',
};

export function withSandboxFlags(command: Command, programs: ProgramAuthor): Command {
  const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  if (programs === 'ours') {
    command.option('--sandbox', 'confine programs to a private copy of the current folder');
  } else command.option('--no-sandbox', 'run programs in private copies, but do not confine them');
  for (const option of [
    new Option('--allow <path>', 'let confined programs read this too (repeatable)'),
    new Option('--env <name>', 'pass them this variable too, or NAME=value (repeatable)'),
  ]) command.addOption(option.argParser(collect).implies({ sandbox: true }));
  return command;
}

/** `named` are the programs that the user's own command names, which it could not run without. */
export function confinementOf(flags: SandboxFlags, named: readonly string[]): Confinement {
  return { confine: flags.sandbox, allow: [...flags.allow ?? [], ...named], env: flags.env };
}

/** Our own commands may be on PATH, and would give a program the answers. The user may allow them. */
export function ourCommands({ allow = [] }: Pick<Confinement, 'allow'>): string[] {
  const holdsThem = (folder: string): boolean =>
    existsSync(folder) && !relative(realpathSync(folder), __dirname).startsWith('..');
  return allow.some(holdsThem) ? [] : [__dirname];
}

/** An error from making a sandbox, as the user should hear of it. */
export function sandboxError(error: unknown, programs: ProgramAuthor): unknown {
  if (error instanceof FishError) {
    const advice = error.code === 'no-sandbox' ? `. Or ${ALTERNATIVES[programs]}` : '';
    return new CommandError(error.message + advice);
  }
  const isOfSystem = error instanceof Error && 'syscall' in error && 'path' in error;
  return isOfSystem ? cannot(`use ${String(error.path)}`, error) : error;
}
