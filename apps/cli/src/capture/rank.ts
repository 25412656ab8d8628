import { parsePlayer } from '@proj/capture';
import { formatRankingCsv, type RankingRow, rankingRows } from '@proj/capture/lists';
import type { Command } from 'commander';
import { printJsonArray, printLines } from '../io/long-output.js';
import { playerFrom, requireFlags } from './flags.js';
import { addListCommand, type ListFlags } from './list-command.js';
import { readMonsterFile } from './monster-file.js';
import { rankingTable } from './ranking-table.js';

export function addRankCommand(program: Command): void {
  addListCommand(program, {
    name: 'rank',
    description: 'Rank a list of monsters, best first, with the speed that each would need.',
    goal: 'the verdict that the speed is for',
    output: 'the ranking',
  }).action(rank);
}

async function rank(file: string | undefined, flags: ListFlags): Promise<void> {
  const player = requireFlags(parsePlayer(playerFrom(flags)));
  const monsters = await readMonsterFile(file, player, 'ranked');
  const rows = rankingRows(player, monsters, { goal: flags.goal });
  if (flags.json) printJsonArray(rows);
  else if (flags.csv) printLines(csvLines(rows));
  else printLines(rankingTable(rows, flags.goal));
}

function* csvLines(rows: readonly RankingRow[]): Generator<string> {
  yield formatRankingCsv([]);
  for (const row of rows) yield formatRankingCsv([row], { header: false });
}
