import { describeProblem, type Result } from '@proj/fish-core';

/** The value, or an error in words. Only an error's message gets out of a worker. */
export function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(describeProblem(result.error));
}
