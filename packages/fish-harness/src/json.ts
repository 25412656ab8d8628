import { isContainer } from '@proj/common';

/** A value's JSON text. There is none for `undefined`, a function, a BigInt or a circle. */
export function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** The value as another program would read it back, or `undefined` if it is not JSON. */
export function copyAsJson(value: unknown): unknown {
  const text = toJson(value);
  return text === undefined ? undefined : JSON.parse(text);
}

/** The same text for equal JSON values, whatever the order of their keys. */
export function canonicalJson(json: unknown): string {
  return JSON.stringify(json, (_, value: unknown) => {
    if (!isContainer(value) || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
