import { CaptureError } from '@proj/capture';
import type { Command } from 'commander';
import { CommandError } from '../io/exit.js';
import { examples, parseSeed, parseWhole } from '../io/program.js';
import { withCheckFlags } from '../programs/flags.js';
import type { CaseFlags } from './cases.js';
import type { CalculatorFlags } from './check.js';

/** The actions are loaded late, so that the calculator does not wait for them. */
export function addCheckCommands(program: Command): void {
  const check = program
    .command('check')
    .description("Run somebody's calculator on chosen chases, and say what it gets wrong.");
  withCaseFlags(withCheckFlags(check, 'chase', 'a shell command that asks for the nine numbers'))
    .option('--exact', 'compare bytes, as diff does')
    .addHelpText('after', examples('capture check --run "java CaptureCalculator"'))
    .action((flags: CalculatorFlags) =>
      import('./check.js').then(({ check }) => check(flags)).catch(asFlagError)
    );

  const cases = program
    .command('cases')
    .description('Write the chases of "capture check" as text files, to grade with diff.')
    .requiredOption('--out <dir>', 'where to write <n>-in.txt and <n>-out.txt');
  withCaseFlags(cases)
    .addHelpText('after', examples('capture cases --out tests'))
    .action((flags: CaseFlags & { readonly out: string }) =>
      import('./cases.js').then(({ writeCases }) => {
        writeCases(flags);
      }).catch(asFlagError)
    );
}

function withCaseFlags(command: Command): Command {
  return command
    .option('--cases <count>', 'add this many random chases', parseWhole, 0)
    .option('--seed <number>', 'decides the random chases', parseSeed, 1);
}

function asFlagError(error: unknown): never {
  throw error instanceof CaptureError ? new CommandError(`--${error.message}`) : error;
}
