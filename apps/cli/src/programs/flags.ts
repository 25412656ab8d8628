import { type Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import { parseCount, parseSeconds } from '../io/program.js';
import { type SandboxFlags, withSandboxFlags } from './sandbox.js';

export interface RunFlags extends SandboxFlags {
  readonly run: string;
  /** In seconds. */
  readonly timeLimit: number;
}

export interface CheckFlags extends RunFlags {
  readonly jobs: number;
  readonly json?: boolean;
  readonly reporter?: 'junit' | 'gradescope';
}

export function runOption(
  description = 'a shell command that reads an input and prints its answer',
): Option {
  return new Option('--run <command>', description)
    .makeOptionMandatory()
    .argParser((command) => {
      if (command.trim() === '') throw new InvalidArgumentError('--run needs a command.');
      return command;
    });
}

/** The flags of every command that checks a program. `unit` is what it calls one of its cases. */
export function withCheckFlags(command: Command, unit: string, runDescription?: string): Command {
  command
    .addOption(runOption(runDescription))
    .option('--time-limit <seconds>', `for each ${unit}`, parseSeconds, 10)
    .option('--jobs <count>', `${unit}s to run at once`, parseCount, availableParallelism())
    .option('--json', 'print the results as one JSON value')
    .addOption(
      new Option('--reporter <format>', 'print the results for a CI server or for Gradescope')
        .choices(['junit', 'gradescope']).conflicts('json'),
    );
  return withSandboxFlags(command, 'ours');
}
