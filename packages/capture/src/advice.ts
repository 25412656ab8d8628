import { assess } from './assess.js';
import { type Chase, RANGES } from './chase.js';
import { requireChase } from './require.js';
import { deadlineTenths, type Verdict } from './verdict.js';
import { speedToWalkWithin, walkTenths } from './walk.js';

/** The slowest whole speed, from 10 to 200, that gets this verdict or a better one, if any does. */
export function slowestSpeed(chase: Chase, goal: Verdict): number | undefined {
  requireChase(chase);
  const { monster, player } = chase;
  const tenthsLeft = deadlineTenths(chase, goal) - 10 * player.noticed;
  const speed = Math.max(RANGES.speed.min, speedToWalkWithin(player, monster, tenthsLeft));
  return speed <= RANGES.speed.max ? speed : undefined;
}

/**
 * The latest whole minute at which to set off and still get this verdict or a better one, unless
 * that is before the player noticed. It may be past 1440, and is `Infinity` for the worst verdict.
 */
export function latestStart(chase: Chase, goal: Verdict): number | undefined {
  requireChase(chase);
  const { monster, player } = chase;
  const tenths = deadlineTenths(chase, goal) - walkTenths(player, monster, player.speed);
  const minute = Math.floor(tenths / 10);
  return minute >= player.noticed ? minute : undefined;
}

/** The verdict if the player stood on each cell instead, at `[latitude - 1][longitude - 1]`. */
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
