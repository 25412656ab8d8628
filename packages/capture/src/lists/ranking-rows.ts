import { slowestSpeed } from '../advice.js';
import type { Monster, Player } from '../chase.js';
import { type RankedMonster, rankMonsters } from '../rank.js';
import { requireVerdict, type Verdict } from '../verdict.js';

/**
 * One monster of a ranking, as a flat record for a table, CSV or JSON. What does not apply to a
 * monster that has not appeared yet is `null`.
 */
export interface RankingRow {
  /** Its place in the ranking, from 1. */
  readonly rank: number | null;
  /** Its place in the list that was given, from 1. */
  readonly number: number;
  /** Its name, or `null` if it has none. */
  readonly name: string | null;
  /** Its latitude, in km. */
  readonly latitude: number;
  /** Its longitude, in km. */
  readonly longitude: number;
  /** The minute at which it appears, which is outside 1 to 1440 on another day. */
  readonly appears: number;
  /** The minutes for which it exists. */
  readonly exists: number;
  /** Whether it has appeared by the player's `noticed` minute. */
  readonly status: 'appeared' | 'not-appeared';
  /** Its distance from the player in metres, to one decimal. */
  readonly distance: number;
  /** The minute at which the player would arrive, to one decimal. */
  readonly arrival: number | null;
  /** The minute at which it vanishes. */
  readonly disappearance: number;
  /** How late the arrival is, as a share of `exists`: 0.1 is 10%. Early is negative. */
  readonly lateness: number | null;
  /** How likely the player is to catch it. */
  readonly verdict: Verdict | null;
  /** The verdict that `slowestSpeed` is for. */
  readonly goal: Verdict;
  /** The slowest speed that gets `goal` or better. It is also `null` if 200 is too slow. */
  readonly slowestSpeed: number | null;
}

/**
 * Ranks monsters as `rankMonsters` does, and adds the speed that each would need.
 *
 * @param player - Who chases them.
 * @param monsters - The list to rank.
 * @param options - `goal` is the verdict that the speeds are for, `definitely` unless given.
 * @returns One row for each monster, best first. `capture rank --json` prints these.
 * @throws A `CaptureError` if a number is out of range, or the goal is not a verdict.
 *
 * @example
 * ```ts
 * import { rankingRows } from '@proj/capture/lists';
 *
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const monsters = [{ name: 'Moss', latitude: 5, longitude: 5, appears: 1310, exists: 40 }];
 * const [best] = rankingRows(player, monsters, { goal: 'likely' });
 * console.log(best?.name, best?.verdict, best?.slowestSpeed); // => Moss highly likely 56
 * ```
 */
export function rankingRows(
  player: Player,
  monsters: readonly Monster[],
  options: { readonly goal?: Verdict | undefined } = {},
): RankingRow[] {
  const { goal = 'definitely' } = options;
  requireVerdict(goal, ['goal']);
  return rankMonsters(player, monsters).map((entry, index) =>
    rowOf(entry, index + 1, player, goal)
  );
}

function rowOf(entry: RankedMonster, rank: number, player: Player, goal: Verdict): RankingRow {
  const { monster } = entry;
  const chased = entry.status === 'appeared' ? entry : undefined;
  return {
    rank: chased ? rank : null,
    number: entry.index + 1,
    name: monster.name ?? null,
    latitude: monster.latitude,
    longitude: monster.longitude,
    appears: monster.appears,
    exists: monster.exists,
    status: entry.status,
    distance: entry.distance,
    arrival: chased?.arrival ?? null,
    disappearance: entry.disappearance,
    lateness: chased?.lateness ?? null,
    verdict: chased?.verdict ?? null,
    goal,
    slowestSpeed: (chased && slowestSpeed({ monster, player }, goal)) ?? null,
  };
}
