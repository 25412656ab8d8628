// The limits on one JSON value, whether it comes in a file or in a link.

export const MAX_BYTES = 16 * 2 ** 20;
export const MAX_NESTING = 32;
/** An empty object is 2 bytes as text and some 60 once built, so bytes alone do not bound memory. */
export const MAX_CONTAINERS = 1_000_000;

export const TOO_DEEP = 'JSON is nested past the limit of 32 deep';
export const TOO_MANY = 'a JSON value is past the limit of 1,000,000 arrays and objects';

/** Why the arrays and objects of a whole text or its UTF-8 are too much to build, if they are. */
export function whyPastLimit(json: string | Uint8Array): string | undefined {
  let nesting = 0;
  let containers = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = typeof json === 'string' ? json[at] : String.fromCharCode(json[at] ?? 0);
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') nesting = Math.max(0, nesting - 1);
    else if (character === '[' || character === '{') {
      if (nesting === 0) containers = 0;
      if (++nesting > MAX_NESTING) return TOO_DEEP;
      if (++containers > MAX_CONTAINERS) return TOO_MANY;
    }
  }
  return undefined;
}
