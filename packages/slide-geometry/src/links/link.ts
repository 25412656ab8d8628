import { LinkCodec } from '@proj/common/link-codec';
import { attempt, type Result, slideError } from '../input/problem.js';
import { toLevelFile } from '../level/format.js';
import type { Level } from '../level/level.js';
import { readLevel } from '../level/parse.js';

/** Chromium refuses an address of 2 MiB. */
const MAX_LINK_LENGTH = 2_000_000;

const codec = new LinkCodec('slide', (code, reason) => {
  throw slideError(code, reason);
});

/**
 * Makes a share link, which holds the whole level and needs no server.
 *
 * @param level - The level to share.
 * @param page - The address of the page that is to open the link. Any `#` part is replaced.
 * @returns `PAGE#/slide/shared/1/DATA`, or without a page, only the part from the `#`.
 * @throws `SlideError` if the level is invalid, or with `past-limit` if it is too large.
 * @example
 * ```ts
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 * import { makeLevelLink } from '@proj/slide-geometry/links';
 *
 * const link = makeLevelLink(campaignLevel(4), 'https://example.com/');
 * console.log(link.slice(0, 37)); // => https://example.com/#/slide/shared/1/
 * ```
 */
export function makeLevelLink(level: Level, page = ''): string {
  const link = codec.linkTo(JSON.stringify(toLevelFile(readLevel(level))), page);
  if (link.length > MAX_LINK_LENGTH) {
    throw slideError('past-limit', 'the level is too large for a link');
  }
  return link;
}

/**
 * Reads the level in a share link. It never throws.
 *
 * @param link - A whole URL as text, or its part from the `#`, with or without that sign.
 * @returns The level, or a problem: `wrong-shape` for a damaged link, `newer-format`, `past-limit`
 * for JSON past the limits of a file, or whatever `parseLevel` finds.
 * @example
 * ```ts
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 * import { makeLevelLink, parseLevelLink } from '@proj/slide-geometry/links';
 *
 * const parsed = parseLevelLink(makeLevelLink(campaignLevel(4)));
 * console.log(parsed.ok ? parsed.value.name : parsed.error.message); // => Level 4
 * ```
 */
export function parseLevelLink(link: unknown): Result<Level> {
  return attempt(() => readLevel(codec.valueIn(link)));
}
