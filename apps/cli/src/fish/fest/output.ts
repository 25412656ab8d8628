import { festReport, type FestResult } from '@proj/fish-harness/fest';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { replaceFiles } from '@proj/common/node';
import { cannot, CommandError } from '../../io/exit.js';

const REPORT_FILE = /^(index\.html|grades\.csv|team(?:[-.].*)?\.html)$/i;

/** Finds out now, and not after the last run, whether the report can be written. */
export function prepareReport(folder: string, mayReplace: boolean): void {
  const taken = writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return readdirSync(folder).find((name) => REPORT_FILE.test(name));
  });
  if (taken !== undefined && !mayReplace) {
    throw new CommandError(`${join(folder, taken)} exists; add --force to replace the report`);
  }
}

export function writeReport(fest: FestResult, folder: string): void {
  writing(folder, () => {
    const oldPages = pagesOfReportIn(folder);
    const written = replaceFiles(folder, festReport(fest));
    // The page of a team that is gone would show a grade of the past.
    for (const name of oldPages) {
      if (!written.includes(name)) rmSync(join(folder, name), { force: true });
    }
  });
}

function pagesOfReportIn(folder: string): string[] {
  const index = join(folder, 'index.html');
  const text = existsSync(index) ? readFileSync(index, 'utf8') : '';
  const isOurs = text.includes('<title>Test fest: ');
  return isOurs ? text.match(/(?<=<a href=")team[\w.-]*\.html(?=")/g) ?? [] : [];
}

function writing<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw cannot(`write the report in ${folder}`, error);
  }
}
