import { type Monster, MONSTER_FIELDS, type Player, PLAYER_FIELDS } from '../chase.js';
import { MINUTES_IN_A_DAY } from '../day-mark.js';
import { isInRange } from '../field.js';
import { describe } from '../problem.js';
import { requireFields } from '../require.js';
import { formatListedTime } from '../time.js';
import { deadlineTenths } from '../verdict.js';
import { walkTenths } from '../walk.js';

const MOST_NAMED = 3;

/** A monster that is listed on the player's day, and may be meant for the day before or after. */
export interface OtherDay {
  /** Its place in the list that was given, from 1. */
  readonly number: number;
  /** The monster as it is listed. */
  readonly monster: Monster;
  /** The minute at which it would appear on the other day. */
  readonly appears: number;
}

/**
 * Finds the monsters whose time may lack a `(+1 day)` or a `(-1 day)`. On that day such a monster
 * would be nearer in time to the player, and would get a verdict other than the worst.
 *
 * @param player - Who chases them.
 * @param monsters - The list.
 * @returns Those monsters, in the order of the list.
 * @throws A `CaptureError` if a number is out of range.
 *
 * @example
 * ```ts
 * import { findOtherDays } from '@proj/capture/lists';
 *
 * const player = { id: 11119999, noticed: 1435, latitude: 5, longitude: 6, speed: 90 };
 * const monsters = [{ name: 'Fern', latitude: 5, longitude: 4, appears: 10, exists: 30 }];
 * console.log(findOtherDays(player, monsters)[0]?.appears); // => 1450
 * ```
 */
export function findOtherDays(player: Player, monsters: readonly Monster[]): OtherDay[] {
  requireFields(PLAYER_FIELDS, player, ['player']);
  return monsters.flatMap((monster, index) => {
    requireFields(MONSTER_FIELDS, monster, ['monsters', index]);
    const gap = player.noticed - monster.appears;
    if (!isInRange('appears', monster.appears) || Math.abs(gap) <= MINUTES_IN_A_DAY / 2) return [];
    const appears = monster.appears + Math.sign(gap) * MINUTES_IN_A_DAY;
    const arrival = 10 * player.noticed + walkTenths(player, monster, player.speed);
    const deadline = deadlineTenths({ monster: { ...monster, appears }, player }, 'unlikely');
    return arrival <= deadline ? [{ number: index + 1, monster, appears }] : [];
  });
}

/**
 * Says how such monsters were read, and how to write the other day.
 *
 * @param found - What `findOtherDays` gave.
 * @returns Sentences on each of the first three, and a count of the rest.
 */
export function describeOtherDays(found: readonly OtherDay[]): string[] {
  const lines = found.slice(0, MOST_NAMED).map(({ number, monster, appears }) => {
    const name = monster.name === undefined ? `Monster ${number}` : describe(monster.name);
    const [read, other] = appears > monster.appears
      ? [monster.appears < MINUTES_IN_A_DAY / 2 ? 'this morning' : 'today', 'tomorrow']
      : ['later today', 'yesterday'];
    return `${name} is taken to appear at ${formatListedTime(monster.appears)} ${read}. `
      + `If you mean ${other}, write ${formatListedTime(appears)}.`;
  });
  const rest = found.length - lines.length;
  return rest > 0 ? [...lines, `The same goes for ${rest} more.`] : lines;
}
