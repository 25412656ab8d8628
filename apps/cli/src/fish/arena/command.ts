import { COLORS } from '@proj/fish-core';
import { type MatchGame, matchStatistics } from '@proj/fish-referee';
import { type Command, InvalidArgumentError } from 'commander';
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Children } from '../../io/children.js';
import { CommandError } from '../../io/exit.js';
import { print, printable, printJson, tell } from '../../io/output.js';
import { examples, parseCount, parseSeconds } from '../../io/program.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { addBoardOptions, type BoardOptions, boardsFor } from '../boards.js';
import { parseStrategy, PLAYER_HELP, type StrategySpec } from '../players.js';
import { keepRecordsIn } from '../records.js';
import { CommandContender } from './command-contender.js';
import { type PlayedGame, playMatch } from './match.js';
import { reportJson, reportText } from './report.js';
import { ThreadContender } from './thread-contender.js';

interface ArenaOptions extends BoardOptions {
  readonly games: number;
  readonly jobs: number;
  readonly timeLimit?: number;
  readonly records?: string;
  readonly json?: boolean;
}

interface Entry {
  readonly name: string;
  readonly spec: StrategySpec | { readonly kind: 'cmd'; readonly command: string };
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

function parseEntry(name: string): Entry {
  if (!name.startsWith('cmd:')) return { name, spec: parseStrategy(name) };
  const command = name.slice('cmd:'.length).trim();
  if (command === '') throw new InvalidArgumentError('Expected a command after cmd:.');
  return { name, spec: { kind: 'cmd', command } };
}

async function arena(entries: readonly Entry[], options: ArenaOptions): Promise<void> {
  const count = entries.length;
  if (count < 2 || count > COLORS.length) {
    throw new CommandError(`a match needs two to four players, got ${count}`);
  }
  const names = entries.map(({ name }) => name);
  const games = count * Math.ceil(options.games / count);
  const boardAt = await boardsFor(options, count);
  const keep = keepRecordsIn(options.records);
  const timeLimit = options.timeLimit
    ? 1000 * options.timeLimit
    : SPARE_MILLISECONDS + Math.max(...entries.map(thinkingTime));

  const played: MatchGame[] = [];
  const distinct = new Set<string>();
  let forfeits = 0;
  const note = ({ index, seating, result: { record, ...result } }: PlayedGame): void => {
    clearProgress();
    distinct.add(createHash('sha256').update(JSON.stringify(record)).digest('base64'));
    keep(`game-${index + 1}`, record);
    for (const { color, reason, message } of result.eliminated) {
      const name = record.players[COLORS.indexOf(color)] ?? color;
      if (++forfeits <= MOST_FORFEITS_TOLD) {
        tell(printable(`game ${index + 1}: ${name} forfeits (${reason}): ${message}`));
      }
    }
    showProgress(played.push({ seating, result }), games, 'games');
  };
  const report = (): void => {
    clearProgress();
    const repeats = played.length - distinct.size;
    if (repeats > 0) {
      tell(
        `penguins: ${repeats} of the games repeat another exactly, so the intervals are too narrow`,
      );
    }
    const statistics = matchStatistics(count, played);
    if (options.json) printJson(reportJson(names, statistics, games));
    else print(reportText(names, statistics, games));
  };

  const children = new Children(report);
  const lanes = Array.from(
    { length: Math.min(options.jobs, games) },
    () =>
      entries.map(({ spec }) =>
        spec.kind === 'cmd'
          ? new CommandContender(spec.command, children)
          : new ThreadContender(spec)
      ),
  );
  showProgress(0, games, 'games');
  await playMatch(
    { names, games, seed: options.seed, boardAt, rules: options.rules, timeLimit },
    lanes,
    note,
  );
  report();
}

function thinkingTime({ spec }: Entry): number {
  return spec.kind === 'engine' && 'milliseconds' in spec.effort ? spec.effort.milliseconds : 0;
}
