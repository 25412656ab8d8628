import { attempt, raise } from '@proj/common/fish';
import { LinkCodec } from '@proj/common/link-codec';
import type { Result } from '@proj/fish-core';

const codec = new LinkCodec('explorer', raise);

/**
 * Makes a link that opens the input of a harness in the page's explorer.
 *
 * @param text - The input as it was typed. It need not be valid, so that an error can be shared too.
 * @param page - The address of the page that is to open the link. Any `#` part is replaced.
 * @returns `PAGE#/explorer/shared/1/DATA`, or without a page, only the part from the `#`.
 * @throws `FishError` with `past-limit` if the text is past the limits of a JSON file.
 * @example
 * ```ts
 * import { makeInputLink, parseInputLink } from '@proj/fish-referee/links';
 *
 * const parsed = parseInputLink(makeInputLink('{"position": [0, 0], "board": [[1]]}'));
 * if (parsed.ok) console.log(parsed.value); // => {"position": [0, 0], "board": [[1]]}
 * ```
 */
export function makeInputLink(text: string, page = ''): string {
  return codec.linkTo(text, page);
}

/**
 * Reads the text in a link from `makeInputLink`. It never throws.
 *
 * @param link - A whole URL as text, or its part from the `#`, with or without that sign.
 * @returns The text, or a problem: `wrong-shape` for a damaged link, `newer-format` or `past-limit`.
 */
export function parseInputLink(link: unknown): Result<string> {
  return attempt(() => codec.textIn(link));
}
