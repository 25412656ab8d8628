import { type Plan, planRoute, type Player, type Verdict } from '@proj/capture';
import {
  describeOtherDays,
  findOtherDays,
  parseMonsterList,
  type RankingRow,
  rankingRows,
} from '@proj/capture/lists';
import { expose } from 'comlink';
import { monsterOf, type Row, rowOf } from './rows.js';

/** Sending more of a ranking would stall the page, and nobody reads that far. */
const MOST_RANKED = 1000;

export interface Question {
  readonly player: Player;
  readonly rows: readonly Row[];
  readonly goal: Verdict;
}

export interface OtherDays {
  /** When each monster would appear on the other day, by its number. */
  readonly minutes: ReadonlyMap<number, number>;
  readonly notes: readonly string[];
}

const jobs = {
  /** Throws what is wrong with the list. */
  readList: (text: string) => {
    const parsed = parseMonsterList(text);
    if (parsed.ok) return { rows: parsed.value.map(rowOf), ignored: parsed.ignored };
    const rest = parsed.errorCount - 1;
    throw new Error(parsed.error.message + (rest > 0 ? `, and ${rest} more` : ''));
  },

  rank: ({ player, rows, goal }: Question): RankingRow[] =>
    rankingRows(player, rows.map(monsterOf), { goal }).slice(0, MOST_RANKED),

  otherDays: ({ player, rows }: Question): OtherDays => {
    const found = findOtherDays(player, rows.map(monsterOf));
    return {
      minutes: new Map(found.map(({ number, appears }) => [number, appears])),
      notes: describeOtherDays(found),
    };
  },

  plan: ({ player, rows, goal }: Question, milliseconds: number): Plan => {
    const deadline = performance.now() + milliseconds;
    return planRoute(player, rows.map(monsterOf), {
      goal,
      shouldStop: () => performance.now() > deadline,
    });
  },
};

export type Jobs = typeof jobs;

expose(jobs);
