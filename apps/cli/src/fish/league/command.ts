import { playLeague } from '@proj/fish-referee';
import { type Command, InvalidArgumentError } from 'commander';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount } from '../../io/program.js';
import { clearProgress } from '../../io/progress.js';
import { rethrowAsBadInput } from '../errors.js';
import { collectEntries, type Entry, ENTRY_HELP } from '../players/entries.js';
import { withSandboxFlags } from '../sandbox.js';
import { addSeriesFlags, type SeriesFlags } from '../series/flags.js';
import { prepareSeries } from '../series/prepare.js';
import { watchOption, whileWatched } from '../watch/server.js';
import { Audience, type AudienceFlags } from './audience.js';
import { reportJson, reportText } from './report.js';

interface LeagueFlags extends SeriesFlags, AudienceFlags {
  readonly seats: number;
  readonly gauntlet?: boolean;
}

export function addLeagueCommand(program: Command): void {
  const command = program
    .command('league')
    .description('Rate any number of players, with everyone playing everyone.')
    .argument('<players...>', 'two or more of PLAYER', collectEntries)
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
      `${ENTRY_HELP}\n${
        examples(
          'penguins league random greedy standard:2 engine:500n',
          'penguins league ann=cmd:ann/bot bo=cmd:bo/bot greedy --records games --resume',
        )
      }`,
    )
    .action(league);
}

function parseSeats(text: string): number {
  if (/^[2-4]$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected 2, 3 or 4.');
}

async function league(given: readonly Entry[], flags: LeagueFlags): Promise<void> {
  const { seats, gauntlet = false } = flags;
  const entries = withDistinctNames(given);
  const options = await prepareSeries(entries, flags, { command: 'league', seats, gauntlet });
  const audience = new Audience(options.names, flags);
  const sources = { standings: audience.standings, games: audience.live.frame };
  const { roster } = options;
  const countPlanned = async (): Promise<number> => {
    const dryRun = { games: options.games, seats, gauntlet, signal: AbortSignal.abort() };
    return (await playLeague(roster.factories, dryRun).catch(rethrowAsBadInput)).planned;
  };

  await roster.play((signal) =>
    whileWatched(flags.watch, sources, async () => {
      // The table of joined shards may be asked for on a machine that lacks the programs.
      if (flags.shard ?? options.saved < await countPlanned()) {
        await roster.requireEachStarts(signal);
      }
      const result = await playLeague(roster.factories, {
        ...audience.attend(options),
        seats,
        gauntlet,
        signal,
      })
        .catch(rethrowAsBadInput)
        .finally(clearProgress);
      audience.end(result);
      if (flags.json) printJson(reportJson(options.names, result));
      else print(reportText(options.names, result, flags.shard));
    })
  );
}

/** A second `greedy` is `greedy#2`, because the pairings go by name. */
function withDistinctNames(entries: readonly Entry[]): Entry[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    let { name } = entry;
    for (let copy = 2; taken.has(name); copy++) name = `${entry.name}#${copy}`;
    taken.add(name);
    return { ...entry, name };
  });
}
