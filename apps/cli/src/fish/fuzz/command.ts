import { Argument, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { examples, parseCount, parseSeconds, parseSeed } from '../../io/program.js';
import type { CasesOptions, FuzzOptions } from './options.js';
import type { Harness } from './questions.js';

const HARNESSES: readonly Harness[] = ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'];

/** The actions are loaded late, so that the other subcommands do not wait for fast-check. */
export function addFuzzCommands(program: Command): void {
  withGenerator(program.command('fuzz'))
    .description(
      "Compare anybody's harness with ours on generated inputs, and shrink the first that differs.",
    )
    .requiredOption('--run <command>', 'a shell command that reads an input and prints its answer')
    .option('--cases <count>', 'how many inputs to try', parseCount, 500)
    .option('--time-limit <seconds>', 'for each input', parseSeconds, 10)
    .option('--shrink-time <seconds>', 'stop shrinking after this long', parseSeconds, 60)
    .option('--jobs <count>', 'inputs to run at once', parseCount, availableParallelism())
    .option('--save <dir>', 'add the failing input and our answer there, as a test pair')
    .option('--json', 'print the result as one JSON value')
    .addHelpText('after', examples('penguins fuzz xtree --run "python3 xtree.py" --save Tests'))
    .action(async (harness: Harness, options: FuzzOptions) =>
      (await import('./actions.js')).fuzz(harness, options)
    );

  withGenerator(program.command('cases'))
    .description('Write generated test pairs for a harness, with our answers.')
    .requiredOption('--out <dir>', 'where to add <n>-in.json and <n>-out.json')
    .option('--count <count>', 'how many pairs', parseCount, 10)
    .addHelpText('after', examples('penguins cases xtree --count 20 --seed 1 --out Tests'))
    .action(async (harness: Harness, options: CasesOptions) =>
      (await import('./actions.js')).writeCases(harness, options)
    );
}

function withGenerator(command: Command): Command {
  return command
    .addArgument(new Argument('<harness>', 'which one').choices(HARNESSES))
    .option('--seed <number>', 'the same seed gives the same inputs', parseSeed, 1)
    .option('--tiles <count>', 'the most tiles on a board, from 12 to 400', parseCount, 25)
    .option('--depth <count>', 'the greatest depth, for xstrategy and xref', parseCount, 2)
    .option('--any-penguins', 'one to four players with one to five penguins, and not 6 - N each');
}
