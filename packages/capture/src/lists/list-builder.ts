import { MAX_MONSTERS, type Monster } from '../chase.js';
import { parseMonster } from '../parse.js';
import type { ProblemCode } from '../problem.js';
import { type ListProblem, listProblem, type ListResult, type Place, refusal } from './problems.js';
import { isOwnOutput, isResult } from './titles.js';

const MAX_LISTED_PROBLEMS = 200;
export const MAX_IGNORED = 20;
const LONGEST_TITLE = 60;

/** How far a list had come at some moment. */
export interface Checkpoint {
  readonly rowCount: number;
  readonly monsterCount: number;
  readonly problemCount: number;
  readonly ignoredCount: number;
}

/** Checks the rows of a list one by one, and keeps only the monsters and the first problems. */
export class ListBuilder {
  private readonly monsters: Monster[] = [];
  private readonly problems: ListProblem[] = [];
  private readonly ignored: string[] = [];
  private problemCount = 0;
  private rowCount = 0;
  private firstPastLimit: Place | undefined;

  /** Whether there are too many rows, so that reading more is of no use. */
  isPastLimit(): boolean {
    return this.firstPastLimit !== undefined;
  }

  /**
   * Adds a row. `unread` has the titles of its other columns. `placeOf` says where a field is
   * written, or with no field, the row.
   */
  addRow(value: unknown, unread: readonly string[], placeOf: (field?: string) => Place): void {
    const index = this.countRow(placeOf());
    if (this.isPastLimit()) return;
    const isOurs = isOwnOutput(unread);
    for (const title of unread) {
      if (!(isOurs && isResult(title))) this.ignore(title.slice(0, LONGEST_TITLE));
    }
    const parsed = parseMonster(value, isOurs ? 'any' : 'marked');
    if (parsed.ok) {
      this.monsters.push(parsed.value);
      return;
    }
    const problems = parsed.errors.map(({ code, reason, path }) =>
      listProblem(code, reason, placeOf(path[0]?.toString()), [index, ...path])
    );
    this.report(problems.sort((a, b) => a.line - b.line || a.column - b.column));
  }

  /** Adds a row that cannot even be cut into fields. */
  addBrokenRow(code: ProblemCode, reason: string, place: Place): void {
    this.report([listProblem(code, reason, place, [this.countRow(place)])]);
  }

  checkpoint(): Checkpoint {
    const { rowCount, monsters, problemCount, ignored } = this;
    return { rowCount, monsterCount: monsters.length, problemCount, ignoredCount: ignored.length };
  }

  /** Forgets the rows that were added since. */
  rollBack({ rowCount, monsterCount, problemCount, ignoredCount }: Checkpoint): void {
    this.rowCount = rowCount;
    this.problemCount = problemCount;
    this.monsters.splice(monsterCount);
    this.problems.splice(problemCount);
    this.ignored.splice(ignoredCount);
  }

  result(): ListResult {
    if (this.firstPastLimit) {
      return refusal(
        'past-limit',
        'the list is past the limit of 100,000 rows',
        this.firstPastLimit,
      );
    }
    const error = this.problems.at(0);
    const { monsters, ignored } = this;
    if (!error) return { ok: true, value: monsters, ...ignored.length > 0 && { ignored } };
    return { ok: false, error, errors: this.problems, errorCount: this.problemCount };
  }

  private ignore(title: string): void {
    const { ignored } = this;
    if (ignored.length < MAX_IGNORED && !ignored.includes(title)) ignored.push(title);
  }

  private countRow(place: Place): number {
    if (this.rowCount === MAX_MONSTERS) this.firstPastLimit = place;
    return this.rowCount++;
  }

  private report(problems: readonly ListProblem[]): void {
    this.problemCount += problems.length;
    this.problems.push(...problems.slice(0, MAX_LISTED_PROBLEMS - this.problems.length));
  }
}
