import { assess, type Assessment } from './assess.js';
import {
  disappearanceOf,
  type Monster,
  MONSTER_FIELDS,
  type Player,
  PLAYER_FIELDS,
} from './chase.js';
import { requireFields } from './require.js';
import { VERDICTS } from './verdict.js';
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
  // Sorting is stable, which keeps the order given.
  return monsters.map((monster, index) => entryFor(player, monster, index)).sort((a, b) =>
    gradeOf(a) - gradeOf(b) || delayOf(a) - delayOf(b) || a.distance - b.distance
  );
}

function entryFor(player: Player, given: Monster, index: number): RankedMonster {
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

function gradeOf(entry: RankedMonster): number {
  return entry.status === 'appeared' ? VERDICTS.indexOf(entry.verdict) : VERDICTS.length;
}

function delayOf(entry: RankedMonster): number {
  return entry.status === 'appeared' ? entry.lateness : entry.monster.appears;
}
