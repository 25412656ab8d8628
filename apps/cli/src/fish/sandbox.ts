import { FishError } from '@proj/fish-core';
import type { Confinement } from '@proj/fish-remote';
import type { Command } from 'commander';
import { cannot, CommandError } from '../io/exit.js';

export interface SandboxFlags {
  readonly sandbox?: boolean;
  readonly allow?: readonly string[];
  readonly env?: readonly string[];
}

/** Other people's programs are confined unless the user says not to, and one's own only on request. */
export type Whose = 'theirs' | 'ours';

const WAYS_ROUND: Readonly<Record<Whose, string>> = {
  theirs: 'pass --no-sandbox, if you trust the programs',
  ours: 'leave out --sandbox',
};

export function withSandboxFlags(command: Command, programs: Whose): Command {
  const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  return (programs === 'theirs'
    ? command.option('--no-sandbox', 'run programs in private copies, but do not confine them')
    : command.option('--sandbox', 'confine programs to a private copy of the current folder'))
    .option('--allow <path>', 'let confined programs read this too (repeatable)', collect)
    .option('--env <name>', 'pass them this variable too, or NAME=value (repeatable)', collect);
}

/** `named` are the programs that the user's own command names, which it could not run without. */
export function confinementOf(flags: SandboxFlags, named: readonly string[]): Confinement {
  return { confine: flags.sandbox, allow: [...flags.allow ?? [], ...named], env: flags.env };
}

/** An error from making a sandbox, as the user should hear of it. */
export function sandboxError(error: unknown, programs: Whose): unknown {
  if (error instanceof FishError) {
    const advice = error.code === 'no-sandbox' ? `. Or ${WAYS_ROUND[programs]}` : '';
    return new CommandError(error.message + advice);
  }
  const isOfSystem = error instanceof Error && 'syscall' in error && 'path' in error;
  return isOfSystem ? cannot(`use ${String(error.path)}`, error) : error;
}
