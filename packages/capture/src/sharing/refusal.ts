import { type Path, problem } from '@proj/common';
import type { ProblemCode, Result } from '../problem.js';

export function refusal(code: ProblemCode, reason: string, path: Path = []): Result<never> {
  const error = problem(code, reason, path);
  return { ok: false, error, errors: [error] };
}
