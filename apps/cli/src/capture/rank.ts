import { parsePlayer, type Verdict } from '@proj/capture';
import { formatRankingCsv, type RankingRow, rankingRows } from '@proj/capture/lists';
import { type Command, Option } from 'commander';
import { announceWait } from '../io/input.js';
import { printJsonArray, printLines } from '../io/long-output.js';
import { examples } from '../io/program.js';
import {
  addPlayerFlags,
  GOAL_NAMES,
  parseGoal,
  type PlayerFlags,
  playerFrom,
  requireFlags,
} from './flags.js';
import { readMonsterFile } from './monster-file.js';
import { rankingTable } from './ranking-table.js';

const EXPECTS = 'CSV or JSON with latitude, longitude, appears, exists and, if wanted, name';

interface RankFlags extends PlayerFlags {
  readonly goal: Verdict;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addRankCommand(program: Command): void {
  const command = program
    .command('rank')
    .allowExcessArguments(false)
    .description('Rank a list of monsters, best first, with the speed that each would need.')
    .argument('[file]', `${EXPECTS}; standard input if "-" or left out`);
  addPlayerFlags(command)
    .option(
      '--goal <verdict>',
      `the verdict that the speed is for: ${GOAL_NAMES}`,
      parseGoal,
      'definitely',
    )
    .option('--json', 'print the ranking as JSON')
    .addOption(new Option('--csv', 'print the ranking as CSV').conflicts('json'))
    .addHelpText(
      'after',
      examples('capture rank monsters.csv --id 11119999 --noticed 22:20 --player 5,6 --speed 90'),
    )
    .action(rank);
}

async function rank(file: string | undefined, flags: RankFlags): Promise<void> {
  const player = requireFlags(parsePlayer(playerFrom(flags)));
  await announceWait(file, EXPECTS);
  const rows = rankingRows(player, readMonsterFile(file), { goal: flags.goal });
  if (flags.json) printJsonArray(rows);
  else if (flags.csv) printLines(csvLines(rows));
  else printLines(rankingTable(rows, flags.goal));
}

function* csvLines(rows: readonly RankingRow[]): Generator<string> {
  yield formatRankingCsv([]);
  for (const row of rows) yield formatRankingCsv([row], { header: false });
}
