import { type Path, problem, type ProblemCode, type Result } from '../problem.js';

export function refusal(code: ProblemCode, reason: string, path: Path = []): Result<never> {
  const error = problem(code, reason, path);
  return { ok: false, error, errors: [error] };
}
