import { escapeControls } from '@proj/common';
import { FishError } from '@proj/fish-core';
import { cannot, CommandError, EXIT_PROBLEM } from '../io/exit.js';
import { tell } from '../io/output.js';

/** Throws a library's refusal of what the user gave as bad input, and any other error as it is. */
export function rethrowAsBadInput(error: unknown): never {
  throw error instanceof FishError ? new CommandError(error.message) : error;
}

/** A file that cannot be written spoils the exit code, but the games go on. */
export function tellUnwritten(file: string, error: unknown): void {
  tell(escapeControls(cannot(`write ${file}`, error).message));
  process.exitCode = EXIT_PROBLEM;
}
