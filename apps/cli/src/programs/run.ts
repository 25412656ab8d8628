import { type CommandResult, programsIn, runCommand, Sandbox } from '@proj/fish-remote';
import { interruptible } from '../io/signals.js';
import type { RunFlags } from './flags.js';
import { confinementOf, ourCommands, sandboxError } from './sandbox.js';

export type RunProgram = (input: string, outputLimit?: number) => Promise<CommandResult>;

/** Does some work with somebody's program. With `--sandbox`, that cannot see the files in `hide`. */
export function withProgram(
  flags: RunFlags,
  hide: readonly string[],
  work: (run: RunProgram, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return interruptible(async (signal) => {
    const sandbox = flags.sandbox ? openSandbox(flags, hide) : undefined;
    const timeLimit = 1000 * flags.timeLimit;
    const run: RunProgram = (input, outputLimit) =>
      runCommand(flags.run, { sandbox, timeLimit, signal, input, outputLimit });
    await work(run, signal).finally(() => sandbox?.close());
  });
}

function openSandbox(flags: RunFlags, hide: readonly string[]): Sandbox {
  try {
    const confinement = confinementOf(flags, programsIn(flags.run));
    return new Sandbox({ ...confinement, hide: [...hide, ...ourCommands(confinement)] });
  } catch (error) {
    throw sandboxError(error, 'ours');
  }
}
