import { errorCode, escapeControls } from '@proj/common';
import { formatRecord, type GameRecord } from '@proj/fish-referee';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeNewFiles } from '@proj/common/node';
import { cannot, EXIT_PROBLEM } from '../io/exit.js';
import { tell } from '../io/output.js';

export type RecordWriter = (name: string, record: GameRecord) => void;

/** Checks the folder now, so that no game is played for nothing. A file that exists is never overwritten. */
export function keepRecordsIn(folder: string | undefined): RecordWriter {
  if (folder === undefined) return () => undefined;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cannot(`keep records in ${folder}`, error);
  }

  return (name, record) => {
    for (let copy = 1;; copy++) {
      const file = join(folder, `${name}${copy > 1 ? `.${copy}` : ''}.json`);
      try {
        writeNewFiles([[file, formatRecord(record)]]);
        return;
      } catch (error) {
        if (errorCode(error) === 'EEXIST') continue;
        tellUnwritten(file, error);
        return;
      }
    }
  };
}

/** A file that cannot be written spoils the exit code, but the games go on. */
export function tellUnwritten(file: string, error: unknown): void {
  tell(escapeControls(cannot(`write ${file}`, error).message));
  process.exitCode = EXIT_PROBLEM;
}
