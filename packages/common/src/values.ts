export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Partial<Record<string, unknown>> {
  return isContainer(value) && !Array.isArray(value);
}

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): unknown {
  return isContainer(error) && 'code' in error ? error.code : undefined;
}
