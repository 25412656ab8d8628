export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Partial<Record<string, unknown>> {
  return isContainer(value) && !Array.isArray(value);
}
