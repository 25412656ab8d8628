import { assess } from './assess.js';
import { type Chase, RANGES } from './chase.js';
import { requireChase } from './require.js';
import { deadlineTenths, type Verdict } from './verdict.js';
import { speedToWalkWithin, walkTenths } from './walk.js';

/**
 * Finds how slowly the player could walk.
 *
 * @param chase - The monster and the player.
 * @param goal - The verdict to get, or better.
 * @returns The slowest whole speed from 10 to 200, or `undefined` if 200 is too slow.
 * @throws A `CaptureError` if `assess` would, or if the goal is not a verdict.
 *
 * @example
 * ```ts
 * import { slowestSpeed } from '@proj/capture';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * console.log(slowestSpeed({ monster, player }, 'definitely')); // => 100
 * ```
 */
export function slowestSpeed(chase: Chase, goal: Verdict): number | undefined {
  requireChase(chase);
  const { monster, player } = chase;
  const tenthsLeft = deadlineTenths(chase, goal) - 10 * player.noticed;
  const speed = Math.max(RANGES.speed.min, speedToWalkWithin(player, monster, tenthsLeft));
  return speed <= RANGES.speed.max ? speed : undefined;
}

/**
 * Finds how long the player could wait before setting off.
 *
 * @param chase - The monster and the player.
 * @param goal - The verdict to get, or better.
 * @returns The latest whole minute, or `undefined` if that is before the player noticed. It may be
 * past 1440, and is `Infinity` for the worst verdict, which every chase gets.
 * @throws A `CaptureError` if `assess` would, or if the goal is not a verdict.
 *
 * @example
 * ```ts
 * import { latestStart } from '@proj/capture';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * console.log(latestStart({ monster, player }, 'likely')); // => 1346
 * ```
 */
export function latestStart(chase: Chase, goal: Verdict): number | undefined {
  requireChase(chase);
  const { monster, player } = chase;
  const tenths = deadlineTenths(chase, goal) - walkTenths(player, monster, player.speed);
  const minute = Math.floor(tenths / 10);
  return minute >= player.noticed ? minute : undefined;
}

/**
 * Finds the verdict with the player on each of the 100 cells in turn.
 *
 * @param chase - The monster and the player.
 * @returns The verdicts, at `[latitude - 1][longitude - 1]`.
 * @throws A `CaptureError` if a number is out of range, or the player notices too early.
 *
 * @example
 * ```ts
 * import { verdictGrid } from '@proj/capture';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * console.log(verdictGrid({ monster, player })[4]?.[4]); // => definitely
 * ```
 */
export function verdictGrid(chase: Chase): Verdict[][] {
  requireChase(chase);
  const { monster, player } = chase;
  const countTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
  return countTo(RANGES.latitude.max).map((latitude) =>
    countTo(RANGES.longitude.max).map((longitude) =>
      assess({ monster, player: { ...player, latitude, longitude } }).verdict
    )
  );
}
