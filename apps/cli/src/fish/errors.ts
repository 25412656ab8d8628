import { FishError } from '@proj/fish-core';
import { CommandError } from '../io/exit.js';

/** Throws a library's refusal of what the user gave as bad input, and any other error as it is. */
export function rethrowAsBadInput(error: unknown): never {
  throw error instanceof FishError ? new CommandError(error.message) : error;
}
