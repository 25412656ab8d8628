import { type Plan, planRoute, type Player, type Verdict } from '@proj/capture';
import { parseMonsterList, type RankingRow, rankingRows } from '@proj/capture/lists';
import { expose } from 'comlink';
import { readFile } from '../../sharing/read-file.js';
import { monsterOf, type Row, rowOf } from './rows.js';

/** Sending more of a ranking would stall the page, and nobody reads that far. */
const MOST_RANKED = 1000;

export interface Question {
  readonly player: Player;
  readonly rows: readonly Row[];
  readonly goal: Verdict;
}

const jobs = {
  /** Throws what is wrong with the list. */
  readList: async (source: File | string): Promise<Row[]> => {
    const parsed = parseMonsterList(typeof source === 'string' ? source : await readFile(source));
    if (parsed.ok) return parsed.value.map(rowOf);
    const rest = parsed.errorCount - 1;
    throw new Error(parsed.error.message + (rest > 0 ? `, and ${rest} more` : ''));
  },

  rank: ({ player, rows, goal }: Question): RankingRow[] =>
    rankingRows(player, rows.map(monsterOf), { goal }).slice(0, MOST_RANKED),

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
