import { type FestRun, parseFestRun } from '@proj/fish-harness/fest';
import { appendFileSync, closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { cannot, CommandError } from '../../io/exit.js';
import type { FestFlags } from './flags.js';
import { warn } from './warn.js';

const HEADING = JSON.stringify({ format: 1, journal: 'fest' });

/** The finished runs of a fest, as lines of JSON. It only grows, so no kill can spoil a whole line. */
export class Journal {
  readonly runs: FestRun[] = [];
  private descriptor: number | undefined;
  private hasLines = false;
  private hasRuns = false;

  private constructor(private readonly path: string, private readonly isKept: boolean) {}

  static async open(path: string, flags: FestFlags): Promise<Journal> {
    const journal = new Journal(path, flags.journal !== undefined);
    // Even a journal that is to be emptied is read, to be sure that it is one.
    if (existsSync(path)) await journal.read();
    if (!flags.resume) journal.runs.length = 0;
    journal.hasRuns = journal.runs.length > 0;
    try {
      journal.descriptor = openSync(path, flags.resume ? 'a' : 'w');
    } catch (error) {
      if (journal.isKept) throw cannot(`write ${path}`, error);
      journal.giveUp(error);
    }
    // The line end finishes a line that a kill may have cut short.
    journal.append(`${journal.hasLines && flags.resume ? '\n' : ''}${HEADING}\n`);
    return journal;
  }

  add(run: FestRun): void {
    this.hasRuns = true;
    this.append(`${JSON.stringify(run)}\n`);
  }

  /** Once the results have been delivered, only a journal that the user named is of any use. */
  close({ isFestOver }: { readonly isFestOver: boolean }): void {
    if (this.descriptor === undefined) return;
    closeSync(this.descriptor);
    if (!this.isKept && (isFestOver || !this.hasRuns)) rmSync(this.path, { force: true });
  }

  private async read(): Promise<void> {
    try {
      for await (const line of (await open(this.path)).readLines()) this.readLine(line);
    } catch (error) {
      throw error instanceof CommandError ? error : cannot(`read ${this.path}`, error);
    }
  }

  private readLine(line: string): void {
    const run = parseFestRun(parseLine(line));
    if (!run.ok && run.error.code === 'newer-format') {
      throw new CommandError(`${this.path}: ${run.error.message}`);
    }
    if (!this.hasLines && line.trim() !== HEADING) {
      throw new CommandError(`${this.path} is not the journal of a fest; name another --journal`);
    }
    this.hasLines = true;
    if (run.ok) this.runs.push(run.value);
  }

  private append(text: string): void {
    try {
      if (this.descriptor !== undefined) appendFileSync(this.descriptor, text);
    } catch (error) {
      this.giveUp(error);
    }
  }

  private giveUp(error: unknown): void {
    this.descriptor = undefined;
    const { message } = cannot(`write ${this.path}`, error);
    warn(`${message}; the fest goes on, but needs another --journal to be able to resume`);
  }
}

/** A line that was cut short is no JSON, and its run is simply done again. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
