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

export interface ListedMonster {
  /** Its place in the list that was given, from 0. */
  readonly index: number;
  readonly monster: Monster;
}

export interface AppearedMonster extends ListedMonster, Assessment {
  readonly status: 'appeared';
}

/** It appears after the player's `noticed` minute, so there is no chase to assess yet. */
export interface ComingMonster extends ListedMonster {
  readonly status: 'not-appeared';
  readonly distance: number;
  readonly disappearance: number;
}

export type RankedMonster = AppearedMonster | ComingMonster;

/**
 * The monsters, best first: by verdict, then lateness, then distance, then the order given. Those
 * that have not appeared yet come last, soonest first.
 */
export function rankMonsters(player: Player, monsters: readonly Monster[]): RankedMonster[] {
  requireFields(PLAYER_FIELDS, player, ['player']);
  const appeared: AppearedMonster[] = [];
  const coming: ComingMonster[] = [];
  monsters.forEach((given, index) => {
    requireFields(MONSTER_FIELDS, given, ['monsters', index]);
    const monster = { ...given };
    if (monster.appears <= player.noticed) {
      appeared.push({ status: 'appeared', index, monster, ...assess({ monster, player }) });
    } else {
      coming.push({
        status: 'not-appeared',
        index,
        monster,
        distance: metresBetween(player, monster),
        disappearance: disappearanceOf(monster),
      });
    }
  });

  // Sorting is stable, which keeps the order given.
  appeared.sort((a, b) =>
    VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict)
    || a.lateness - b.lateness
    || a.distance - b.distance
  );
  coming.sort((a, b) => a.monster.appears - b.monster.appears || a.distance - b.distance);
  return [...appeared, ...coming];
}
