import { readSoleValue } from '@proj/input';

/** The JSON value of a text. A board far past the limit is refused before it can fill the memory. */
export function readFishJson(text: string, expects: string): unknown {
  const cause = 'the board is past the limit of 10,000 tiles';
  return readSoleValue([text], expects, '', { key: 'board', maxItems: 250_000, cause });
}
