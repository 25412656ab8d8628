import { festReport, type FestResult } from '@proj/fish-harness/fest';
import { accessSync, constants, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cannot, CommandError } from '../../io/exit.js';
import { writeNewFiles } from '../../io/whole-files.js';
import { printable, printPart } from '../../io/output.js';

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

export function writeReport(fest: FestResult, folder: string, mayReplace: boolean): void {
  for (const { name, text } of festReport(fest)) {
    const path = join(folder, name);
    writing(folder, () => {
      if (mayReplace) rmSync(path, { force: true });
      writeNewFiles([[path, text]]);
    });
  }
}

function writing<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw cannot(`write the report in ${folder}`, error);
  }
}

/** Team by team, since the failures of a whole class are too many to hold again as one string. */
export function printFestJson({ harness, pairs, teams }: FestResult): void {
  const json = (value: unknown): string => printable(JSON.stringify(value));
  const verdicts = pairs.map((pair) => {
    const { file, team, status } = pair;
    return { file, team, status, ...('reason' in pair && { reason: pair.reason }) };
  });
  printPart(`{"harness":${json(harness)},"pairs":${json(verdicts)},"teams":[`);
  for (const [index, team] of teams.entries()) printPart((index > 0 ? ',' : '') + json(team));
  printPart(']}\n');
}
