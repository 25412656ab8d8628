import { CommandError } from './exit.js';
import { printable, tell } from './output.js';

/** Runs a command. An error that is not a `CommandError` is our fault, and keeps its trace. */
export function run(name: string, main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    if (!(error instanceof CommandError)) throw error;
    process.exitCode = error.exitCode;
    tell(`${name}: ${printable(error.message)}`);
  });
}
