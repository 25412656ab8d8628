import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import pLimit from 'p-limit';
import { Children } from '../../io/children.js';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printJson } from '../../io/output.js';
import { examples, parseCount, parseSeconds } from '../../io/program.js';
import { runToEnd } from '../../io/subprocess.js';
import { type Failure, judge } from './judge.js';
import { findPairs } from './pairs.js';
import { failureText } from './report.js';

interface CheckOptions {
  readonly run: string;
  readonly timeLimit: number;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('Run any harness on a folder tree of test pairs, and draw each failure.')
    .argument('<dir>', 'holds <n>-in.json and <n>-out.json, at any depth')
    .requiredOption('--run <command>', 'a shell command that reads an input and prints its answer')
    .option('--time-limit <seconds>', 'for each pair', parseSeconds, 10)
    .option('--jobs <count>', 'pairs to run at once', parseCount, availableParallelism())
    .option('--json', 'print the results as one JSON value')
    .addHelpText('after', examples('penguins check Tests --run "python3 xtree.py"'))
    .action(check);
}

async function check(folder: string, { run, timeLimit, jobs, json }: CheckOptions): Promise<void> {
  if (run.trim() === '') throw new CommandError('--run needs a command');
  const pairs = findPairs(folder);
  if (pairs.length === 0) {
    throw new CommandError(`found no <n>-in.json and <n>-out.json pairs in ${folder}`);
  }

  const children = new Children();
  const limit = pLimit(jobs);
  const verdicts = pairs.map((pair) =>
    limit(judge, pair, (input) => runToEnd(children.start(run), input, timeLimit))
  );

  const failures: Failure[] = [];
  for (const verdict of verdicts) {
    const failure = await verdict;
    if (!failure) continue;
    failures.push(failure);
    process.exitCode = EXIT_PROBLEM;
    if (!json) print(failureText(failure));
  }
  const [passed, failed] = [pairs.length - failures.length, failures.length];
  if (json) printJson({ passed, failed, failures });
  else print(`${passed} passed, ${failed} failed`);
}
