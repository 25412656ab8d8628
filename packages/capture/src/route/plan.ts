import { type Cell, type Monster, MONSTER_FIELDS, type Player, PLAYER_FIELDS } from '../chase.js';
import { requireFields } from '../require.js';
import { requireVerdict, type Verdict, verdictFor } from '../verdict.js';
import { walkTenths } from '../walk.js';
import { instanceOf, type Tour } from './instance.js';
import { solve } from './solve.js';

/** What `planRoute` aims for, and when it gives up. */
export interface PlanOptions {
  /** Each arrival must get this verdict or a better one: `definitely` by default. */
  readonly goal?: Verdict | undefined;
  /** Asked every few milliseconds. Return true to settle for the best route found so far. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** One catch of a route. Its times are minutes, to one decimal, and do not wrap at 1440. */
export interface RouteStop {
  /** The monster's place in the list that was given, from 1. */
  readonly number: number;
  /** Its name, or `null` if it has none. */
  readonly name: string | null;
  /** When the player gets to its cell. */
  readonly arrival: number;
  /** The arrival, or the monster's appearance if that is later. The player then sets off at once. */
  readonly caught: number;
  /** What the arrival gets. */
  readonly verdict: Verdict;
}

/** A route, and how good it is known to be. `capture plan --json` prints this. */
export interface Plan {
  /** The catches, in order. */
  readonly route: RouteStop[];
  /** The minute of the last catch, or the player's `noticed` if there is none. */
  readonly finish: number;
  /** Whether it is proven that no route catches more, or as many with an earlier finish. */
  readonly optimal: boolean;
  /** No route catches more monsters than this. */
  readonly bound: number;
}

/**
 * Finds the route that catches the most monsters, and of those the one that finishes first.
 *
 * Any 20 monsters, or a few hundred spread over a day, get a proven route at once. Where many more
 * are there at the same time, the search may run for minutes and still prove nothing, so pass
 * `shouldStop`.
 *
 * @param player - Who chases them, from its own cell at the minute `noticed`.
 * @param monsters - The list, which may have monsters that appear later.
 * @param options - The `goal` and `shouldStop`.
 * @returns The best route that was found, which is always legal.
 * @throws A `CaptureError` if a number is out of range, or the goal is not a verdict.
 *
 * @example
 * ```ts
 * import { planRoute } from '@proj/capture';
 *
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const { route, finish, optimal } = planRoute(player, [
 *   { name: 'Owl', latitude: 6, longitude: 6, appears: 1380, exists: 30 },
 *   { name: 'Grub', latitude: 5, longitude: 7, appears: 1335, exists: 25 },
 * ]);
 * console.log(route.map(({ name }) => name).join(), finish, optimal); // => Grub,Owl 1380 true
 * ```
 */
export function planRoute(
  player: Player,
  monsters: readonly Monster[],
  options: PlanOptions = {},
): Plan {
  const { goal = 'definitely', shouldStop = (): boolean => false } = options;
  requireVerdict(goal, ['goal']);
  requireFields(PLAYER_FIELDS, player, ['player']);
  monsters.forEach((monster, index) => {
    requireFields(MONSTER_FIELDS, monster, ['monsters', index]);
  });
  const { tour, isProven, bound } = solve(instanceOf(player, monsters, goal), shouldStop);
  return {
    route: stopsOf(tour, player, monsters),
    finish: tour.finish / 10,
    optimal: isProven,
    bound,
  };
}

function stopsOf({ targets }: Tour, player: Player, monsters: readonly Monster[]): RouteStop[] {
  let from: Cell = player;
  let time = 10 * player.noticed;
  return targets.map(({ index, opens }) => {
    const monster = monsters[index];
    const arrival = time + walkTenths(from, monster, player.speed);
    from = monster;
    time = Math.max(arrival, opens);
    return {
      number: index + 1,
      name: monster.name ?? null,
      arrival: arrival / 10,
      caught: time / 10,
      verdict: verdictFor({ monster, player }, arrival),
    };
  });
}
