import { escapeControls } from '@proj/common';
import type { Harness } from '@proj/fish-harness';
import {
  type FestOptions,
  type FestRun,
  formatFestJson,
  formatFestTable,
  gradeClass,
  parseFestRun,
} from '@proj/fish-harness/fest';
import { type Journal, LocalHost, openJournal, programsIn } from '@proj/fish-remote';
import { join } from 'node:path';
import { deadlineIn } from '../../io/deadline.js';
import { cannot } from '../../io/exit.js';
import { print, printPart, tell } from '../../io/output.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import { decodeChunks } from '../../io/text.js';
import { confinementOf, ourCommands, sandboxError } from '../../programs/sandbox.js';
import type { FestFlags } from './flags.js';
import { prepareReport, writeReport } from './output.js';

/** For our own answer to one pair. Within the course's limits it takes milliseconds. */
const OUR_SECONDS = 10;

export function festCommand(harness: Harness, root: string, flags: FestFlags): Promise<void> {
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
    hide: [journalPath, ...ourCommands(flags)],
    decode: (bytes, name) => [...decodeChunks([bytes], name)].join(''),
  });
  // A folder that cannot be read is refused before anything is written.
  host.list(root);
  if (out !== undefined) prepareReport(out, force);
  const journal = await journalAt(journalPath, flags);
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
      finished: journal.finished,
      onRun: journal.onRun,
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
    if (flags.json) {
      for (const part of formatFestJson(fest)) printPart(part);
      printPart('\n');
    } else print(formatFestTable(fest));
    for (const warning of fest.warnings ?? []) warn(warning);
    isFestOver = true;
  } finally {
    // Once the results have been delivered, only a journal that the user named is of any use.
    journal.close({ remove: flags.journal === undefined && (isFestOver || journal.isEmpty()) });
  }
}

async function journalAt(path: string, { journal, resume }: FestFlags): Promise<Journal<FestRun>> {
  let isOpen = false;
  const onWriteError = (error: unknown): void => {
    const refusal = cannot(`write ${path}`, error);
    if (journal !== undefined && !isOpen) throw refusal;
    warn(`${refusal.message}; the fest goes on, but needs another --journal to be able to resume`);
  };
  const opened = await openJournal(path, parseFestRun, { resume, onWriteError }).catch(
    (error: unknown) => {
      throw error instanceof Error && 'syscall' in error ? cannot(`read ${path}`, error) : error;
    },
  );
  isOpen = true;
  return opened;
}

function progressReporter(): FestOptions['onProgress'] {
  let isFirst = true;
  return (done, total) => {
    if (isFirst && done > 0) warn(`resuming with ${done} of ${total} runs done`);
    isFirst = false;
    if (total > 0) showProgress(done, total, 'runs');
  };
}

/** Tells of something that does not stop the fest. */
function warn(message: string): void {
  clearProgress();
  tell(`penguins: ${escapeControls(message)}`);
}
