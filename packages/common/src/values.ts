import { counted, quote } from './text.js';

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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A value as a message names it, after "got". */
export function describeValue(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') {
    return String(value);
  }
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (!Array.isArray(value)) return isContainer(value) ? 'an object' : `a ${typeof value}`;
  return `an array of ${counted(value.length, 'item')}`;
}
