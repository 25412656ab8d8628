import { type BadPair, checkPairs, type Pair } from '@proj/fish-harness';
import { InputError, MarkFilter } from '@proj/input';
import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount, parseSeconds } from '../../io/program.js';
import { readText } from '../../io/text.js';
import { findPairs, type PairFiles } from '../pairs/find.js';
import { jsonValuesIn, orError } from '../pairs/json-values.js';
import { runOption, type RunOptions, withTheirHarness } from '../pairs/run-harness.js';
import { withSandboxFlags } from '../sandbox.js';
import { failureJson, failureText } from './report.js';

interface CheckOptions extends RunOptions {
  readonly jobs: number;
  readonly json?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('Run any harness on a folder tree of test pairs, and draw each failure.')
    .argument('<dir>', 'holds <n>-in.json and <n>-out.json, at any depth')
    .addOption(runOption())
    .option('--time-limit <seconds>', 'for each pair', parseSeconds, 10)
    .option('--jobs <count>', 'pairs to run at once', parseCount, availableParallelism())
    .option('--json', 'print the results as one JSON value');
  withSandboxFlags(command, 'ours')
    .addHelpText('after', examples('penguins check Tests --run "python3 xtree.py"'))
    .action(check);
}

async function check(folder: string, options: CheckOptions): Promise<void> {
  const files = findPairs(folder);
  if (files.length === 0) {
    throw new CommandError(`found no <n>-in.json and <n>-out.json pairs in ${folder}`);
  }

  await withTheirHarness(options, files.map(({ output }) => output), async (run, signal) => {
    const runner = { run: async (input: string) => (await run(input)).result };
    const { passed, failures } = await checkPairs(readPairs(files), runner, {
      concurrency: options.jobs,
      signal,
      onFailure: (failure) => {
        process.exitCode = EXIT_PROBLEM;
        if (!options.json) print(failureText(failure));
      },
    });
    const failed = failures.length;
    if (options.json) printJson({ passed, failed, failures: failures.map(failureJson) });
    else print(`${passed} passed, ${failed} failed`);
  });
}

/** An input stays text, since a test may be of broken JSON. A file may hold several answers. */
function* readPairs(files: readonly PairFiles[]): Generator<Pair<string> | BadPair> {
  for (const { input: name, output } of files) {
    const pair = orError(() => {
      const input = new MarkFilter().filter([...readText(name)].join(''));
      const expected = jsonValuesIn(readText(output), `${output}: `);
      if (expected.length === 0) throw new InputError(`${output} is empty`);
      return { name, input, expected };
    });
    yield pair instanceof InputError ? { name, kind: 'bad-pair', message: pair.message } : pair;
  }
}
