import { errorCode } from '@proj/common';
import { writeNewFiles } from '@proj/common/node';
import { formatRecord, type GameRecord } from '@proj/fish-core';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a record whole as `NAME.json`, or as `NAME.2.json` and so on if that is taken. */
export type RecordWriter = (name: string, record: GameRecord) => void;

/** Is given a file that could not be written, and the system's error. */
export type WriteErrorHandler = (file: string, error: unknown) => void;

export const rethrow: WriteErrorHandler = (_, error) => {
  throw error;
};

/**
 * Returns a function that writes records in a folder, and never over a file. It makes and checks the
 * folder now, so that no game is played for nothing, and throws the system's error if it is unusable.
 */
export function keepRecordsIn(folder: string, onWriteError = rethrow): RecordWriter {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  return (name, record) => {
    for (let copy = 1;; copy++) {
      const file = join(folder, `${name}${copy > 1 ? `.${copy}` : ''}.json`);
      try {
        writeNewFiles([[file, formatRecord(record)]]);
      } catch (error) {
        if (errorCode(error) === 'EEXIST') continue;
        onWriteError(file, error);
      }
      return;
    }
  };
}
