import { escapeControls } from '@proj/common';
import { checkPairs, type PairFailure, testResultsOf } from '@proj/fish-harness';
import type { Command } from 'commander';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printJson, tell } from '../../io/output.js';
import { examples } from '../../io/program.js';
import { type CheckFlags, withCheckFlags } from '../../programs/flags.js';
import { printReport } from '../../programs/reporter.js';
import { withProgram } from '../../programs/run.js';
import { findPairs } from '../pairs/find.js';
import { runHarness } from '../pairs/run-harness.js';
import { readPairs } from './pairs.js';
import { failureJson, failureText } from './report.js';

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description(
      'Judge a folder tree of test pairs, run any harness on them, and draw each failure.',
    )
    .argument('<dir>', 'holds <n>-in.json and <n>-out.json, at any depth');
  withCheckFlags(command, 'pair')
    .addHelpText('after', examples('penguins check Tests --run "python3 xtree.py"'))
    .action(check);
}

async function check(folder: string, flags: CheckFlags): Promise<void> {
  const { jobs, json, reporter } = flags;
  const files = findPairs(folder);
  if (files.length === 0) {
    throw new CommandError(`found no <n>-in.json and <n>-out.json pairs in ${folder}`);
  }
  const { pairs, lints } = await readPairs(files);
  const warnings = [...lints].flatMap(([file, { warning }]) =>
    warning ? { file, message: warning } : []
  );
  const describe = (failure: PairFailure<string>): string =>
    failureText(failure, lints.get(failure.name ?? '')?.reason);

  await withProgram(flags, files.map(({ output }) => output), async (run, signal) => {
    const runner = { run: async (input: string) => (await runHarness(run, input)).result };
    const { passed, failures } = await checkPairs(pairs, runner, {
      concurrency: jobs,
      signal,
      onFailure: (failure) => {
        process.exitCode = EXIT_PROBLEM;
        if (!json && !reporter) print(describe(failure));
      },
    });
    const failed = failures.length;
    if (json) {
      const more = warnings.length > 0 && { warnings };
      printJson({ passed, failed, failures: failures.map(failureJson), ...more });
      return;
    }
    for (const { file, message } of warnings) {
      tell(escapeControls(`A fest would not accept ${file}: ${message}`));
    }
    if (reporter) {
      printReport(reporter, 'penguins check', testResultsOf(pairs, failures, describe));
    } else print(`${passed} passed, ${failed} failed`);
  });
}
