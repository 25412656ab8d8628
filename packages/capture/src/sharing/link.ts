import type { Chase } from '../chase.js';
import { parseChase } from '../parse.js';
import type { Result } from '../problem.js';
import { requireChase } from '../require.js';
import { refusal } from './refusal.js';

const FORMAT = 1;

/** The format and the data. What follows them is ignored, such as the full stop of a sentence. */
const CHASE_LINK = /(?:^|#)\/*capture\/shared\b\/?(\d*)\/?([\d-]*)/;
/** The ID comes last: its length is fixed, so a link that was cut short cannot pass for whole. */
const NINE_NUMBERS = /^(?:\d+-){8}\d{8}$/;

/**
 * Makes a link that holds the nine numbers of a chase, the player's ID among them.
 *
 * @param chase - The monster and the player. The monster's name is left out.
 * @param page - The address of the page that is to open the link. Any `#` part is replaced.
 * @returns `PAGE#/capture/shared/1/NUMBERS`, or without a page, only the part from the `#`.
 * @throws A `CaptureError` if a number is out of range, or the player notices too early.
 *
 * @example
 * ```ts
 * import { makeChaseLink } from '@proj/capture/sharing';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * console.log(makeChaseLink({ monster, player })); // => #/capture/shared/1/5-5-1310-40-5-6-1340-90-11119999
 * ```
 */
export function makeChaseLink(chase: Chase, page = ''): string {
  requireChase(chase, false);
  const { monster, player } = chase;
  const numbers = [
    [monster.latitude, monster.longitude, monster.appears, monster.exists],
    [player.latitude, player.longitude, player.noticed, player.speed, player.id],
  ];
  return `${page.replace(/#.*/s, '')}#/capture/shared/${FORMAT}/${numbers.flat().join('-')}`;
}

/**
 * Reads the chase in a link from `makeChaseLink`.
 *
 * @param link - A whole URL as text, or its part from the `#`, with or without that sign.
 * @returns The chase, or what is wrong: `wrong-shape` for a damaged link, `newer-format`, or
 * whatever `parseChase` finds. It never throws.
 */
export function parseChaseLink(link: unknown): Result<Chase> {
  const match = typeof link === 'string' && CHASE_LINK.exec(link.trim());
  if (!match) return refusal('wrong-shape', 'expected a link with "#/capture/shared/" in it');
  const [, format, data = ''] = match;
  if (Number(format) > FORMAT) {
    return refusal('newer-format', 'the link was made by a newer version');
  }
  if (Number(format) !== FORMAT || !NINE_NUMBERS.test(data)) {
    return refusal('wrong-shape', 'the link is damaged or cut short');
  }
  const numbers = data.split('-').map(Number);
  const next = (): number | undefined => numbers.shift();
  return parseChase({
    monster: { latitude: next(), longitude: next(), appears: next(), exists: next() },
    player: { latitude: next(), longitude: next(), noticed: next(), speed: next(), id: next() },
  });
}
