import { COLORS } from '@proj/fish-core';
import { playMatch, type SprtOptions } from '@proj/fish-referee';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError } from '../../io/exit.js';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount } from '../../io/program.js';
import { clearProgress } from '../../io/progress.js';
import { rethrowAsBadInput } from '../errors.js';
import { collectEntries, type Entry, ENTRY_HELP } from '../players/entries.js';
import { withSandboxFlags } from '../sandbox.js';
import { addSeriesFlags, type SeriesFlags } from '../series/flags.js';
import { prepareSeries } from '../series/prepare.js';
import { reportJson, reportText } from './report.js';

interface ArenaFlags extends SeriesFlags {
  readonly sprt?: SprtOptions;
}

export function addArenaCommand(program: Command): void {
  const command = program
    .command('arena')
    .description('Play a match between two to four players, each board from every seat.')
    .argument('<players...>', 'two to four of PLAYER', collectEntries)
    .option('--games <count>', 'rounded up to a multiple of the players', parseCount, 100)
    .addOption(
      new Option(
        '--sprt <elo0,elo1>',
        'stop before --games once a test decides between two logistic Elos',
      )
        .argParser(parseSprt)
        .conflicts('shard'),
    );
  withSandboxFlags(addSeriesFlags(command), 'ours')
    .addHelpText(
      'after',
      `${ENTRY_HELP}\n${
        examples(
          'penguins arena engine:10ms standard:2 --games 20 --seed 1',
          'penguins arena "cmd:python3 bot.py" greedy --rules classic',
          'penguins arena new=cmd:./bot old=cmd:./old-bot --sprt 0,20 --games 10000',
        )
      }`,
    )
    .action(arena);
}

function parseSprt(text: string): SprtOptions {
  const bounds = /^\s*([+-]?\d*\.?\d+)\s*,\s*([+-]?\d*\.?\d+)\s*$/.exec(text);
  const [elo0, elo1] = [Number(bounds?.[1]), Number(bounds?.[2])];
  if (elo0 < elo1) return { elo0, elo1 };
  throw new InvalidArgumentError('Expected two Elo differences, the smaller first, such as 0,20.');
}

async function arena(entries: readonly Entry[], flags: ArenaFlags): Promise<void> {
  const seats = entries.length;
  if (seats < 2 || seats > COLORS.length) {
    throw new CommandError(`a match needs two to four players, got ${seats}`);
  }
  const options = await prepareSeries(entries, flags, { command: 'arena', seats, gauntlet: false });

  await options.roster.play(async (signal) => {
    await options.roster.requireEachStarts(signal);
    const match = await playMatch(options.roster.factories, {
      ...options,
      sprt: flags.sprt,
      signal,
    })
      .catch(rethrowAsBadInput)
      .finally(clearProgress);
    if (flags.json) printJson(reportJson(options.names, match));
    else print(reportText(options.names, match, flags.shard));
  });
}
