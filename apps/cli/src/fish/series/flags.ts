import type { Shard } from '@proj/fish-referee';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import { parseCount, parseSeconds } from '../../io/program.js';
import { addBoardOptions, type BoardOptions } from '../boards.js';
import { logOption } from '../remote/log.js';
import type { SandboxFlags } from '../../programs/sandbox.js';

/** The flags that the arena and the league share. */
export interface SeriesFlags extends BoardOptions, SandboxFlags {
  readonly games: number;
  readonly jobs: number;
  readonly timeLimit?: number;
  readonly openings?: string;
  readonly records?: string;
  readonly resume?: boolean;
  readonly shard?: Shard;
  readonly log?: string;
  readonly json?: boolean;
}

export function addSeriesFlags(command: Command): Command {
  command
    .option('--jobs <count>', 'games to play at once', parseCount, availableParallelism())
    .option(
      '--time-limit <seconds>',
      "for each call (default: 10 s more than any engine's time)",
      parseSeconds,
    )
    .option('--records <dir>', 'keep the record of each game there')
    .option(
      '--resume',
      'play only the games that the --records folder lacks; --games may be raised',
    )
    .option('--shard <k/n>', 'play only the Kth of N shares, into the --records folder', parseShard)
    .addOption(logOption())
    .option('--json', 'print the results as one JSON value')
    .addOption(
      new Option('--openings <file>', 'start the games from the states in this file, in turn')
        .conflicts(['board', 'rows', 'columns', 'fish', 'holes']),
    );
  return addBoardOptions(command, 'classic');
}

function parseShard(text: string): Shard {
  const [, share = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text.trim())?.map(Number) ?? [];
  if (share >= 1 && share <= count) return { index: share - 1, count };
  throw new InvalidArgumentError('Expected K/N with K from 1 to N, such as 1/4.');
}
