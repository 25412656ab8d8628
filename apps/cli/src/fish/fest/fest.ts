import type { Harness } from '@proj/fish-harness';
import { type FestOptions, formatFestTable, gradeClass } from '@proj/fish-harness/fest';
import { LocalHost } from '@proj/fish-remote';
import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { deadlineIn } from '../../io/deadline.js';
import { print } from '../../io/output.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import { decodeChunks } from '../../io/text.js';
import { programsIn } from '../players/files.js';
import { confinementOf, sandboxError } from '../sandbox.js';
import type { FestFlags } from './flags.js';
import { Journal } from './journal.js';
import { prepareReport, printFestJson, writeReport } from './output.js';
import { keepHeapSmall } from './small-heap.js';
import { warn } from './warn.js';

/** For our own answer to one pair. Within the course's limits it takes milliseconds. */
const OUR_SECONDS = 10;

export function festCommand(harness: Harness, root: string, flags: FestFlags): Promise<void> {
  keepHeapSmall();
  return interruptible((signal) => holdFest(harness, root, flags, signal)).catch(
    (error: unknown) => {
      throw sandboxError(error, 'theirs');
    },
  );
}

async function holdFest(
  harness: Harness,
  root: string,
  flags: FestFlags,
  signal: AbortSignal,
): Promise<void> {
  const { folder, tests, build, run, courseLimits, out, force = false } = flags;
  const journalPath = flags.journal ?? join(root, `.fest-${harness}.jsonl`);
  const host = new LocalHost({
    ...confinementOf(flags, [build, run].flatMap(programsIn)),
    // Our own harness may be on PATH, and would give any program the answers.
    hide: [journalPath, ...isAllowed(__dirname, flags) ? [] : [__dirname]],
    decode: (bytes, name) => [...decodeChunks([bytes], name)].join(''),
  });
  // A folder that cannot be read is refused before anything is written.
  host.list(root);
  if (out !== undefined) prepareReport(out, force);
  const journal = await Journal.open(journalPath, flags);
  let isFestOver = false;
  try {
    showStatus('Judging the pairs');
    const fest = await gradeClass(harness, root, host, {
      folder,
      tests,
      notTeams: out === undefined ? [] : [out],
      build,
      buildTimeLimit: 1000 * flags.buildTimeLimit,
      run,
      timeLimit: 1000 * flags.timeLimit,
      courseLimits,
      startTimer: () => deadlineIn(OUR_SECONDS),
      concurrency: flags.jobs,
      finished: journal.runs,
      onRun: (finished) => {
        journal.add(finished);
      },
      onProgress: progressReporter(),
      signal,
    }).finally(() => {
      showStatus(signal.aborted ? 'The same command resumes this fest.\n' : '');
    });

    if (out !== undefined) {
      showStatus('Writing the report');
      writeReport(fest, out);
      clearProgress();
    }
    if (flags.json) printFestJson(fest);
    else print(formatFestTable(fest));
    for (const warning of fest.warnings ?? []) warn(warning);
    isFestOver = true;
  } finally {
    journal.close({ isFestOver });
  }
}

function isAllowed(path: string, { allow = [] }: FestFlags): boolean {
  return allow.some((folder) =>
    existsSync(folder) && !relative(realpathSync(folder), path).startsWith('..')
  );
}

function progressReporter(): FestOptions['onProgress'] {
  let isFirst = true;
  return (done, total) => {
    if (isFirst && done > 0) warn(`resuming with ${done} of ${total} runs done`);
    isFirst = false;
    if (total > 0) showProgress(done, total, 'runs');
  };
}
