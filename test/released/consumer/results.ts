import assert from 'node:assert/strict';

type Parsed<T, Problem> = { ok: true; value: T } | { ok: false; error: Problem };

export function valueOf<T>(result: Parsed<T, { message: string }>): T {
  assert(result.ok, result.ok ? '' : result.error.message);
  return result.value;
}

export function codeOf<Code>(result: Parsed<unknown, { code: Code }>): Code {
  assert(!result.ok);
  return result.error.code;
}

/** Like `deepEqual`, but any object may have more fields than those that are expected. */
export function has(actual: unknown, expected: unknown): void {
  assert.deepEqual(trim(actual, expected), expected);
}

function trim(actual: unknown, expected: unknown): unknown {
  if (!isObject(actual) || !isObject(expected)) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => trim(item, expected[index]));
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, trim(actual[key], expected[key])]),
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
