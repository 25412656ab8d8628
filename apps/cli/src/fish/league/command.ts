import { leagueNames, runLeague } from '@proj/fish-remote';
import { type Command, InvalidArgumentError } from 'commander';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount } from '../../io/program.js';
import { interruptible } from '../../io/signals.js';
import { rethrowAsBadInput } from '../errors.js';
import { RUN_PLAYER_HELP } from '../players.js';
import { withSandboxFlags } from '../../programs/sandbox.js';
import { addSeriesFlags, type SeriesFlags } from '../series/flags.js';
import { optionsFor, outcomeOf } from '../series/run.js';
import { watchOption, whileWatched } from '../watch/server.js';
import { type DisplayFlags, LeagueDisplay } from './display.js';
import { reportJson, reportText } from './report.js';

interface LeagueFlags extends SeriesFlags, DisplayFlags {
  readonly seats: number;
  readonly gauntlet?: boolean;
}

export function addLeagueCommand(program: Command): void {
  const command = program
    .command('league')
    .description('Rate any number of players, with everyone playing everyone.')
    .argument('<players...>', 'two or more of PLAYER')
    .option(
      '--games <count>',
      'for each pairing, rounded up to a multiple of the seats',
      parseCount,
      10,
    )
    .option('--gauntlet', 'play only the first player against the others')
    .option('--seats <count>', 'players in each game: 2, 3 or 4', parseSeats, 2)
    .addOption(watchOption())
    .option('--out <dir>', 'write a report there, in which the games can be replayed');
  withSandboxFlags(addSeriesFlags(command), 'theirs')
    .addHelpText(
      'after',
      `${RUN_PLAYER_HELP}\n${
        examples(
          'penguins league random greedy standard:2 engine:500n',
          'penguins league ann=cmd:ann/bot bo=cmd:bo/bot greedy --records games --resume',
        )
      }`,
    )
    .action((players: string[], flags: LeagueFlags) =>
      league(players, flags).catch(rethrowAsBadInput)
    );
}

function parseSeats(text: string): number {
  if (/^[2-4]$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected 2, 3 or 4.');
}

async function league(players: readonly string[], flags: LeagueFlags): Promise<void> {
  const { seats, gauntlet } = flags;
  const display = new LeagueDisplay(leagueNames(players), flags);
  const options = { ...await optionsFor(flags, seats, display.hooks()), seats, gauntlet };
  const sources = { standings: display.standings, games: display.live.frame };
  await interruptible((signal) =>
    whileWatched(flags.watch, sources, async () => {
      const result = await outcomeOf(runLeague(players, { ...options, signal }), flags, 'theirs');
      display.end(result);
      if (flags.json) printJson(reportJson(result.names, result));
      else print(reportText(result.names, result, flags.shard));
    })
  );
}
