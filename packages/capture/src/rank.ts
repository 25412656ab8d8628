import { assess, type Assessment } from './assess.js';
import {
  disappearanceOf,
  type Monster,
  MONSTER_FIELDS,
  type Player,
  PLAYER_FIELDS,
} from './chase.js';
import { requireFields } from './require.js';
import { type Verdict, VERDICTS } from './verdict.js';
import { metresBetween } from './walk.js';

/** What every entry of a ranking has. */
export interface ListedMonster {
  /** Its place in the list that was given, from 0. */
  readonly index: number;
  /** A copy of the monster. */
  readonly monster: Monster;
}

/** A monster that has appeared by the player's `noticed` minute, with its chase assessed. */
export interface AppearedMonster extends ListedMonster, Assessment {
  /** It can be chased now. */
  readonly status: 'appeared';
}

/** It appears after the player's `noticed` minute, so there is no chase to assess yet. */
export interface ComingMonster extends ListedMonster {
  /** It cannot be chased yet. */
  readonly status: 'not-appeared';
  /** Its distance from the player in metres, to one decimal. */
  readonly distance: number;
  /** The minute at which it vanishes. */
  readonly disappearance: number;
}

/** An entry of a ranking. Its `status` says which kind it is. */
export type RankedMonster = AppearedMonster | ComingMonster;

/**
 * Ranks monsters for one player, judging each as if it were the only one.
 *
 * @param player - Who chases them.
 * @param monsters - The list to rank.
 * @returns The monsters best first: by verdict, then lateness, then distance, then the order given.
 * Those that have not appeared yet come last, soonest first.
 * @throws A `CaptureError` if a number is out of range.
 *
 * @example
 * ```ts
 * import { rankMonsters } from '@proj/capture';
 *
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const ranked = rankMonsters(player, [
 *   { name: 'Far', latitude: 1, longitude: 10, appears: 1300, exists: 45 },
 *   { name: 'Near', latitude: 5, longitude: 7, appears: 1335, exists: 25 },
 * ]);
 * console.log(ranked[0]?.monster.name); // => Near
 * ```
 */
export function rankMonsters(player: Player, monsters: readonly Monster[]): RankedMonster[] {
  requireFields(PLAYER_FIELDS, player, ['player']);
  const entries = monsters.map((monster, index) => entryFor(player, monster, index));
  return sortBestFirst(entries, ({ monster }) => monster.appears);
}

export function entryFor(player: Player, given: Monster, index: number): RankedMonster {
  requireFields(MONSTER_FIELDS, given, ['monsters', index]);
  const monster = { ...given };
  if (monster.appears <= player.noticed) {
    return { status: 'appeared', index, monster, ...assess({ monster, player }) };
  }
  return {
    status: 'not-appeared',
    index,
    monster,
    distance: metresBetween(player, monster),
    disappearance: disappearanceOf(monster),
  };
}

/** What decides the order. A monster that has not appeared has no verdict or lateness. */
interface Sortable {
  readonly verdict?: Verdict | null;
  readonly lateness?: number | null;
  readonly distance: number;
}

export function sortBestFirst<T extends Sortable>(
  entries: T[],
  appearsOf: (entry: T) => number,
): T[] {
  const grade = ({ verdict }: T): number => (verdict ? VERDICTS.indexOf(verdict) : VERDICTS.length);
  const delay = (entry: T): number => entry.lateness ?? appearsOf(entry);
  // Sorting is stable, which keeps the order given.
  return entries.sort((a, b) =>
    grade(a) - grade(b) || delay(a) - delay(b) || a.distance - b.distance
  );
}
