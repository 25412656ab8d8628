import { attempt, type Result, slideError } from '../input/problem.js';
import { type AnyLevel, asLevel, type Level } from '../level/level.js';
import { readLevel } from '../level/parse.js';
import { compress, decompress } from './compression.js';

const FORMAT = 1;
/** Chromium refuses an address of 2 MiB. */
const MAX_DATA_LENGTH = 2_000_000;

/** The format and the data. What follows them is ignored, such as the full stop of a sentence. */
const SHARE_LINK = /(?:^|#)\/*slide\/+shared(?:\/+(\d*)\/*([\w-]*)|$)/;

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
export function makeLevelLink(level: AnyLevel, page = ''): string {
  const data = compress(JSON.stringify(readLevel(level)));
  if (data.length > MAX_DATA_LENGTH) {
    throw slideError('past-limit', 'the level is too large for a link');
  }
  return `${page.split('#')[0]}#/slide/shared/${FORMAT}/${data}`;
}

/**
 * Reads the level in a share link. It never throws.
 *
 * @param link - A whole URL as text, or its part from the `#`, with or without that sign.
 * @returns The level, or a problem: `wrong-shape` for a damaged link, `newer-format`, `past-limit`
 * for a level of more than 16 MiB, or whatever `parseLevel` finds.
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
  return attempt(() => {
    const match = typeof link === 'string' ? SHARE_LINK.exec(link.trim()) : null;
    if (!match) throw slideError('wrong-shape', 'expected a link with "#/slide/shared/" in it');
    const [, format, data] = match;
    if (Number(format) > FORMAT) {
      throw slideError('newer-format', 'the link was made by a newer version');
    }
    const json = Number(format) === FORMAT ? parseJson(decompress(data)) : undefined;
    if (json === undefined) throw slideError('wrong-shape', 'the link is damaged or cut short');
    return asLevel(readLevel(json));
  });
}

function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
