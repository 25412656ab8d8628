import { COLORS } from '@proj/fish-core';
import { type PlayedGame, playMatch } from '@proj/fish-referee';
import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { CommandError } from '../../io/exit.js';
import { print, printable, printJson, tell } from '../../io/output.js';
import { examples, parseCount, parseSeconds } from '../../io/program.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import { addBoardOptions, type BoardOptions, recipeFor } from '../boards.js';
import { PLAYER_HELP } from '../players/argument.js';
import { keepRecordsIn } from '../records.js';
import { type Entry, factoryOf, parseEntry, thinkingMilliseconds } from './entries.js';
import { reportJson, reportText } from './report.js';

interface ArenaOptions extends BoardOptions {
  readonly games: number;
  readonly jobs: number;
  readonly timeLimit?: number;
  readonly records?: string;
  readonly json?: boolean;
}

const SPARE_MILLISECONDS = 10_000;
const MOST_FORFEITS_TOLD = 10;

export function addArenaCommand(program: Command): void {
  const command = program
    .command('arena')
    .description('Play a match between two to four players, each board from every seat.')
    .argument(
      '<players...>',
      'two to four of PLAYER',
      (text, earlier: Entry[] | undefined) => [...earlier ?? [], parseEntry(text)],
    )
    .option('--games <count>', 'rounded up to a multiple of the players', parseCount, 100)
    .option('--jobs <count>', 'games to play at once', parseCount, availableParallelism())
    .option(
      '--time-limit <seconds>',
      "for each call (default: 10 s more than any engine's time)",
      parseSeconds,
    )
    .option('--records <dir>', 'keep the record of each game there')
    .option('--json', 'print the results as one JSON value');
  addBoardOptions(command, 'classic')
    .addHelpText(
      'after',
      [
        PLAYER_HELP,
        '  cmd:COMMAND    any program that speaks the protocol on standard input and output',
        examples(
          'penguins arena engine:10ms standard:2 --games 20 --seed 1',
          'penguins arena "cmd:python3 bot.py" greedy --rules classic',
        ),
      ].join('\n'),
    )
    .action(arena);
}

async function arena(entries: readonly Entry[], options: ArenaOptions): Promise<void> {
  if (entries.length < 2 || entries.length > COLORS.length) {
    throw new CommandError(`a match needs two to four players, got ${entries.length}`);
  }
  const { games, jobs, seed, rules, json } = options;
  const names = entries.map(({ name }) => name);
  const board = await recipeFor(options, entries.length);
  const keep = keepRecordsIn(options.records);
  const tellForfeits = forfeitLog();
  const timeLimit = options.timeLimit === undefined
    ? SPARE_MILLISECONDS + Math.max(...entries.map(thinkingMilliseconds))
    : 1000 * options.timeLimit;

  await interruptible(async (signal) => {
    const players = await Promise.all(entries.map((entry) => factoryOf(entry, signal)));
    showProgress(0, games, 'games');
    const match = await playMatch(players, {
      names,
      games,
      board,
      rules,
      seed,
      timeLimit,
      signal,
      concurrency: jobs,
      onGame: (game, { played, planned }) => {
        clearProgress();
        keep(`game-${game.index + 1}`, game.result.record);
        tellForfeits(game);
        showProgress(played, planned, 'games');
      },
    });
    clearProgress();
    if (match.repeats > 0) {
      const warning = 'repeat another exactly, so the intervals are too narrow';
      tell(`penguins: ${match.repeats} of the games ${warning}`);
    }
    if (json) printJson(reportJson(names, match));
    else print(reportText(names, match));
  });
}

function forfeitLog(): (game: PlayedGame) => void {
  let count = 0;
  return ({ index, result: { eliminated, record } }) => {
    for (const { color, reason, message } of eliminated) {
      if (++count > MOST_FORFEITS_TOLD) return;
      const name = record.players[COLORS.indexOf(color)] ?? color;
      tell(printable(`game ${index + 1}: ${name} forfeits (${reason}): ${message}`));
    }
  };
}
