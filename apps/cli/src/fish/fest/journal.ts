import type { Harness } from '@proj/fish-harness';
import { type FestRun, parseFestRun } from '@proj/fish-harness/fest';
import { isContainer } from '@proj/input';
import { appendFileSync, closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { cannot, CommandError } from '../../io/exit.js';
import type { FestFlags } from './flags.js';
import { warn } from './warn.js';

const HEADING = JSON.stringify({ format: 1, journal: 'fest' });

/** The files that a team's program writes in its own folder. */
interface OutputsLine {
  readonly format: 1;
  readonly team: string;
  readonly outputs: readonly string[];
}

/** The finished runs of a fest, as lines of JSON. It only grows, so no kill can spoil a whole line. */
export class Journal {
  readonly runs: FestRun[] = [];
  readonly outputs = new Map<string, readonly string[]>();
  private descriptor: number | undefined;
  private hasLines = false;

  private constructor(private readonly path: string, private readonly isKept: boolean) {}

  static async open(root: string, harness: Harness, flags: FestFlags): Promise<Journal> {
    const path = flags.journal ?? join(root, `.fest-${harness}.jsonl`);
    const journal = new Journal(path, flags.journal !== undefined);
    // Even a journal that is to be emptied is read, to be sure that it is one.
    if (existsSync(path)) await journal.read();
    if (!flags.resume) {
      journal.runs.length = 0;
      journal.outputs.clear();
    }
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

  add(line: FestRun | OutputsLine): void {
    this.append(`${JSON.stringify(line)}\n`);
  }

  /** Once the results have been delivered, only a journal that the user named is of any use. */
  finish(): void {
    if (this.descriptor === undefined) return;
    closeSync(this.descriptor);
    if (!this.isKept) rmSync(this.path, { force: true });
  }

  private async read(): Promise<void> {
    try {
      for await (const line of (await open(this.path)).readLines()) this.readLine(line);
    } catch (error) {
      throw error instanceof CommandError ? error : cannot(`read ${this.path}`, error);
    }
  }

  private readLine(line: string): void {
    const value = parseLine(line);
    const run = parseFestRun(value);
    if (!run.ok && run.error.code === 'newer-format') {
      throw new CommandError(`${this.path}: ${run.error.message}`);
    }
    if (!this.hasLines && line.trim() !== HEADING) {
      throw new CommandError(`${this.path} is not the journal of a fest; name another --journal`);
    }
    this.hasLines = true;
    if (run.ok) this.runs.push(run.value);
    else if (isOutputsLine(value)) this.outputs.set(value.team, value.outputs);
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

function isOutputsLine(value: unknown): value is OutputsLine {
  const { team, outputs }: Partial<OutputsLine> = isContainer(value) ? value : {};
  return typeof team === 'string' && Array.isArray(outputs);
}
