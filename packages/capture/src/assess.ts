import { type Chase, disappearanceOf } from './chase.js';
import { requireChase } from './require.js';
import { type List, listOf, type Verdict, verdictFor } from './verdict.js';
import { metresBetween, walkTenths } from './walk.js';

/** How a chase would end. */
export interface Assessment {
  /** The list that the player's ID is on. */
  readonly list: List;
  /** In metres, to one decimal. */
  readonly distance: number;
  /** The minute of arrival, to one decimal. Times do not wrap at 1440. */
  readonly arrival: number;
  /** The minute at which the monster vanishes. */
  readonly disappearance: number;
  /** How late the rounded arrival is, as a share of the monster's life: 0.1 is 10%. Early is negative. */
  readonly lateness: number;
  /** How likely the player is to catch the monster. */
  readonly verdict: Verdict;
}

/**
 * Works out when the player would arrive, and how likely a catch is.
 *
 * @param chase - The monster and the player.
 * @returns The distance, the times and the verdict.
 * @throws A `CaptureError` if a number is out of range, or the player notices too early.
 *
 * @example
 * ```ts
 * import { assess } from '@proj/capture';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const { arrival, verdict } = assess({ monster, player });
 * console.log(arrival, verdict); // => 1351.1 highly likely
 * ```
 */
export function assess(chase: Chase): Assessment {
  requireChase(chase);
  const { monster, player } = chase;
  const arrivalTenths = 10 * player.noticed + walkTenths(player, monster, player.speed);
  const disappearance = disappearanceOf(monster);
  return {
    list: listOf(player),
    distance: metresBetween(player, monster),
    arrival: arrivalTenths / 10,
    disappearance,
    // One division of whole numbers, so that equal shares are equal numbers.
    lateness: (arrivalTenths - 10 * disappearance) / (10 * monster.exists),
    verdict: verdictFor(chase, arrivalTenths),
  };
}

/**
 * Puts a chase into the words of the console program, whose odd grammar is fixed.
 *
 * @param chase - The monster and the player.
 * @returns Six lines, with no line end after the last.
 * @throws A `CaptureError` if a number is out of range, or the player notices too early.
 *
 * @example
 * ```ts
 * import { report } from '@proj/capture';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const lines = report({ monster, player }).split('\n');
 * console.log(lines[3]); // => and will arrive at time 1351.1.
 * ```
 */
export function report(chase: Chase): string {
  const { list, distance, arrival, disappearance, verdict } = assess(chase);
  return [
    `Player ${chase.player.id} who is on the ${list} list,`,
    `noticed the monster at time ${chase.player.noticed},`,
    `is ${distance.toFixed(1)} m away from the monster,`,
    `and will arrive at time ${arrival.toFixed(1)}.`,
    `The monster's disappear time is about ${disappearance}.`,
    `So the player will capture this monster with ${verdict} possibility.`,
  ].join('\n');
}
