import { type Harness, HARNESSES } from '@proj/fish-harness';
import { Argument, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { examples, parseCount, parseSeconds, parseSeed } from '../../io/program.js';
import { rethrowAsBadInput } from '../errors.js';
import { runOption } from '../../programs/flags.js';
import { withSandboxFlags } from '../../programs/sandbox.js';
import type { CasesFlags } from './cases.js';
import type { FuzzFlags } from './fuzz.js';
import { FEWEST_TILES, MOST_TILES } from './options.js';

/** The actions are loaded late, so that the other subcommands do not wait for fast-check. */
export function addFuzzCommands(program: Command): void {
  const fuzz = withGenerator(program.command('fuzz'))
    .description(
      "Compare anybody's harness with ours on generated inputs, and shrink the first that differs.",
    )
    .addOption(runOption())
    .option('--cases <count>', 'how many inputs to try', parseCount, 500)
    .option('--all', 'go on after a failure, and shrink one of each kind')
    .option('--time-limit <seconds>', 'for each input', parseSeconds, 10)
    .option('--shrink-time <seconds>', 'stop shrinking a failure after this long', parseSeconds, 60)
    .option('--jobs <count>', 'inputs to run at once', parseCount, availableParallelism())
    .option('--save <dir>', 'add the failing input and our answer there, as a test pair')
    .option('--json', 'print the result as one JSON value');
  withSandboxFlags(fuzz, 'ours')
    .addHelpText('after', examples('penguins fuzz xtree --run "python3 xtree.py" --save Tests'))
    .action(async (harness: Harness, flags: FuzzFlags) =>
      (await import('./fuzz.js')).fuzzCommand(harness, flags).catch(rethrowAsBadInput)
    );

  withGenerator(program.command('cases'))
    .description('Write generated test pairs for a harness, with our answers.')
    .requiredOption('--out <dir>', 'where to add <n>-in.json and <n>-out.json')
    .option('--count <count>', 'how many pairs', parseCount, 10)
    .addHelpText('after', examples('penguins cases xtree --count 20 --seed 1 --out Tests'))
    .action(async (harness: Harness, flags: CasesFlags) =>
      (await import('./cases.js')).writeCases(harness, flags).catch(rethrowAsBadInput)
    );
}

function withGenerator(command: Command): Command {
  return command
    .addArgument(new Argument('<harness>', 'which one').choices(HARNESSES))
    .option('--seed <number>', 'the same seed gives the same inputs', parseSeed, 1)
    .option(
      '--tiles <count>',
      `the most tiles on a board, from ${FEWEST_TILES} to ${MOST_TILES}`,
      parseCount,
      25,
    )
    .option('--depth <count>', 'the greatest depth, for xstrategy and xref', parseCount, 2)
    .option('--any-penguins', 'one to four players with one to five penguins, and not 6 - N each');
}
