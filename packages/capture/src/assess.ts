import { type Chase, disappearanceOf } from './chase.js';
import { requireChase } from './require.js';
import { type List, listOf, type Verdict, verdictFor } from './verdict.js';
import { metresBetween, walkTenths } from './walk.js';

export interface Assessment {
  readonly list: List;
  /** In metres, to one decimal. */
  readonly distance: number;
  /** The minute of arrival, to one decimal. Times do not wrap at 1440. */
  readonly arrival: number;
  /** The minute at which the monster vanishes. */
  readonly disappearance: number;
  /** How late the rounded arrival is, as a share of the monster's life: 0.1 is 10%. Early is negative. */
  readonly lateness: number;
  readonly verdict: Verdict;
}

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

/** The six lines of the console program, with no line end after the last. The grammar is fixed. */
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
