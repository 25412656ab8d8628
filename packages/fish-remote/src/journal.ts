import type { Result } from '@proj/fish-core';
import { raise } from '@proj/common/fish';
import { appendFileSync, closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';

/** How to open a journal. */
export interface JournalOptions {
  /** Whether to go on from the runs that it holds: true by default. Otherwise it is emptied. */
  readonly resume?: boolean;
  /** Is given the system's error if it cannot be written. It then records no more, and does not throw. */
  readonly onWriteError?: (error: unknown) => void;
}

/** The finished runs of a fest, in a file. Its `finished` and `onRun` are the fest's options. */
export interface Journal<Run> {
  /** The runs that it held when it was opened. */
  readonly finished: readonly Run[];
  /** Records a run. */
  readonly onRun: (run: Run) => void;
  /** Whether it holds no run. */
  isEmpty(): boolean;
  /** Closes the file, and with `remove` deletes it. */
  close(options?: { readonly remove?: boolean }): void;
}

const HEADING = JSON.stringify({ format: 1, journal: 'fest' });

/**
 * Opens or begins a journal, as lines of JSON. It only grows, so no kill can spoil a whole line.
 * `parse` is `parseFestRun` of `@proj/fish-harness/fest`. Rejects with the system's error, or with a
 * `FishError` if the file is something else or a newer release wrote it, and then leaves it as it is.
 */
export async function openJournal<Run>(
  path: string,
  parse: (value: unknown) => Result<Run>,
  { resume = true, onWriteError }: JournalOptions = {},
): Promise<Journal<Run>> {
  // Even a journal that is to be emptied is read, to be sure that it is one.
  const stored = existsSync(path) ? await readRuns(path, parse) : [];
  const finished = resume ? stored : [];
  let isEmpty = finished.length === 0;
  let descriptor: number | undefined;
  const write = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (descriptor !== undefined) closeSync(descriptor);
      descriptor = undefined;
      if (!onWriteError) throw error;
      onWriteError(error);
    }
  };
  write(() => {
    descriptor = openSync(path, isEmpty ? 'w' : 'a');
    // The line end finishes a line that a kill may have cut short.
    appendFileSync(descriptor, isEmpty ? `${HEADING}\n` : '\n');
  });

  return {
    finished,
    onRun: (run) => {
      isEmpty = false;
      write(() => {
        if (descriptor !== undefined) appendFileSync(descriptor, `${JSON.stringify(run)}\n`);
      });
    },
    isEmpty: () => isEmpty,
    close: ({ remove = false } = {}) => {
      if (descriptor === undefined) return;
      closeSync(descriptor);
      descriptor = undefined;
      if (remove) rmSync(path, { force: true });
    },
  };
}

async function readRuns<Run>(path: string, parse: (value: unknown) => Result<Run>): Promise<Run[]> {
  const runs: Run[] = [];
  let isFirst = true;
  const file = await open(path);
  try {
    for await (const line of file.readLines()) {
      const run = parse(parseLine(line));
      if (run.ok) runs.push(run.value);
      else if (run.error.code === 'newer-format') {
        raise('newer-format', `a newer release wrote ${path}`);
      }
      if (isFirst && line.trim() !== HEADING) {
        raise('wrong-shape', `${path} is not the journal of a fest; name another file`);
      }
      isFirst = false;
    }
  } finally {
    await file.close();
  }
  return runs;
}

/** A line that was cut short is no JSON, and its run is simply done again. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
