import { escapeControls } from '@proj/common';
import { InputError } from '@proj/input';
import { CommandError, EXIT_BAD_INPUT } from './exit.js';
import { tell } from './output.js';

/** Runs a command. An error that is not an `InputError` is our fault, and keeps its trace. */
export function run(name: string, main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    process.exitCode = error instanceof CommandError ? error.exitCode : EXIT_BAD_INPUT;
    tell(`${name}: ${escapeControls(error.message)}`);
  });
}
