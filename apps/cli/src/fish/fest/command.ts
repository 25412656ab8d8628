import { type Harness, HARNESSES } from '@proj/fish-harness';
import { Argument, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { examples, parseCount, parseSeconds } from '../../io/program.js';
import { runOption } from '../../programs/flags.js';
import { withSandboxFlags } from '../../programs/sandbox.js';
import type { FestFlags } from './flags.js';

/** The action is loaded late, so that the other subcommands do not wait for it. */
export function addFestCommand(program: Command): void {
  const fest = program
    .command('fest')
    .description(
      "Judge every team's test pairs, build its program, and run that in a sandbox on every valid pair.",
    )
    .addArgument(new Argument('<harness>', 'which one').choices(HARNESSES))
    .argument('<dir>', 'has a folder for each team, such as a clone of its repository')
    .option('--folder <glob>', 'the assignment folder in each (default: the one with <harness>)')
    .option('--tests <dir>', "the staff's pairs, which every program is run on too")
    .option('--build <command>', 'builds a program (default: make, if there is a Makefile)')
    .option('--build-time-limit <seconds>', 'for each build', parseSeconds, 600)
    .addOption(
      runOption("a shell command that starts a team's program, in the assignment folder")
        .makeOptionMandatory(false),
    )
    .option('--time-limit <seconds>', 'for each run', parseSeconds, 10)
    .option('--jobs <count>', 'programs to run at once', parseCount, availableParallelism())
    .option('--no-course-limits', 'accept over 25 tiles, depths over 2 and over 6 - N penguins')
    .option('--json', 'print the results as one JSON value')
    .option('--out <dir>', 'write grades.csv and an HTML report there')
    .option('--force', 'replace a report that is already there')
    .option('--resume', 'reuse the finished runs of an interrupted fest', true)
    .option('--no-resume', 'run everything again')
    .option('--journal <file>', 'record finished runs there, and keep them after the fest');
  withSandboxFlags(fest, 'theirs')
    .addHelpText(
      'after',
      examples(
        'penguins fest xtree clones --out report',
        'penguins fest xtree clones --folder "5*" --tests staff --json',
      ),
    )
    .action(async (harness: Harness, folder: string, flags: FestFlags) =>
      (await import('./fest.js')).festCommand(harness, folder, flags)
    );
}
