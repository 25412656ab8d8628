import type { Harness } from '@proj/fish-harness';
import {
  type FestOptions,
  type FestRun,
  formatFestTable,
  judgePairs,
  runFest,
} from '@proj/fish-harness/fest';
import { deadlineIn } from '../../io/deadline.js';
import { CommandError } from '../../io/exit.js';
import { print } from '../../io/output.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import type { FestFlags } from './flags.js';
import { Journal } from './journal.js';
import { prepareReport, printFestJson, writeReport } from './output.js';
import { ProgramVersion } from './program-version.js';
import { programIn } from './program.js';
import { keepHeapSmall } from './small-heap.js';
import { findSubmissions, readPairs } from './submissions.js';
import { warn } from './warn.js';

/** For our own answer to one pair. Within the course's limits it takes milliseconds. */
const OUR_SECONDS = 10;

export async function festCommand(harness: Harness, root: string, flags: FestFlags): Promise<void> {
  const { out, force = false, courseLimits, run, timeLimit } = flags;
  keepHeapSmall();
  const submissions = findSubmissions(root, out);
  if (submissions.every(({ pairs }) => pairs.length === 0)) {
    throw new CommandError(
      `found no <n>-in.json and <n>-out.json in the teams' folders in ${root}`,
    );
  }
  if (out !== undefined) prepareReport(out, force);
  const journal = await Journal.open(root, harness, flags);

  showStatus('Judging the pairs');
  const pairs = await judgePairs(harness, readPairs(root, submissions), {
    courseLimits,
    startTimer: () => deadlineIn(OUR_SECONDS),
  });
  const versions = new Map(
    submissions.map((
      { name, folder },
    ) => [name, new ProgramVersion(folder, [harness, run, timeLimit], journal.outputs.get(name))]),
  );

  await interruptible(async (signal) => {
    const teams = submissions.map(({ name, folder }) => ({
      name,
      version: versions.get(name)?.value,
      ...programIn(folder, harness, flags, signal),
    }));
    const fest = await runFest(harness, pairs, teams, {
      concurrency: flags.jobs,
      finished: journal.runs,
      onRun: (finished) => {
        record(finished, versions, journal);
      },
      onProgress: progressReporter(),
    }).finally(() => {
      showStatus(signal.aborted ? 'The same command resumes this fest.\n' : '');
    });

    if (out !== undefined) {
      showStatus('Writing the report');
      writeReport(fest, out, force);
      clearProgress();
    }
    if (flags.json) printFestJson(fest);
    else print(formatFestTable(fest));
    journal.finish();
  });
}

function record(
  run: FestRun,
  versions: ReadonlyMap<string, ProgramVersion>,
  journal: Journal,
): void {
  const { team } = run;
  const version = versions.get(team);
  if (version?.noteRun()) journal.add({ format: 1, team, outputs: [...version.outputs] });
  journal.add({ ...run, version: version?.value ?? run.version });
}

function progressReporter(): FestOptions['onProgress'] {
  let isFirst = true;
  return (done, total) => {
    if (isFirst && done > 0) warn(`resuming with ${done} of ${total} runs done`);
    isFirst = false;
    if (total > 0) showProgress(done, total, 'runs');
  };
}
