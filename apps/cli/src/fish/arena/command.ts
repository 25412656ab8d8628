import { COLORS } from '@proj/fish-core';
import type { SprtOptions } from '@proj/fish-referee';
import { runMatch } from '@proj/fish-remote';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError } from '../../io/exit.js';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount } from '../../io/program.js';
import { interruptible } from '../../io/signals.js';
import { RUN_PLAYER_HELP } from '../players.js';
import { withSandboxFlags } from '../../programs/sandbox.js';
import { addSeriesFlags, type SeriesFlags } from '../series/flags.js';
import { optionsFor, outcomeOf } from '../series/run.js';
import { reportJson, reportText } from './report.js';

interface ArenaFlags extends SeriesFlags {
  readonly sprt?: SprtOptions;
}

export function addArenaCommand(program: Command): void {
  const command = program
    .command('arena')
    .description('Play a match between two to four players, each board from every seat.')
    .argument('<players...>', 'two to four of PLAYER')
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
      `${RUN_PLAYER_HELP}\n${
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

async function arena(players: readonly string[], flags: ArenaFlags): Promise<void> {
  const seats = players.length;
  if (seats < 2 || seats > COLORS.length) {
    throw new CommandError(`a match needs two to four players, got ${seats}`);
  }
  const options = { ...await optionsFor(flags, seats), sprt: flags.sprt };
  await interruptible(async (signal) => {
    const match = await outcomeOf(runMatch(players, { ...options, signal }), flags, 'ours');
    if (flags.json) printJson(reportJson(match.names, match));
    else print(reportText(match.names, match, flags.shard));
  });
}
