import { type Path, problem } from '@proj/common';
import type { Monster } from '../chase.js';
import type { Problem, ProblemCode } from '../problem.js';

/** A place in the text of a list. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/**
 * A problem in the text of a list. Its `path` is the index of the row, from 0, and then the field
 * if it concerns only one. It is empty for a problem that stops the whole list from being read.
 */
export interface ListProblem extends Problem {
  /** The line, from 1. In CSV it is the line on which the row begins. */
  readonly line: number;
  /** The column, from 1. It counts cells in CSV, and characters in JSON. */
  readonly column: number;
  /** The reason with its place and field in front: `line 4, column 2: latitude: expected ...`. */
  readonly message: string;
}

/** What `parseMonsterList` returns: the monsters, or what is wrong with the text. */
export type ListResult = {
  /** Every row is right. */
  readonly ok: true;
  /** The monsters, in the order of the text. */
  readonly value: Monster[];
  /** The titles of the first 20 columns or keys that were not read, if there are any. */
  readonly ignored?: readonly string[];
} | {
  /** Something is wrong, so there are no monsters. */
  readonly ok: false;
  /** The first problem. */
  readonly error: ListProblem;
  /** The first 200 problems, in the order of the text. */
  readonly errors: readonly ListProblem[];
  /** How many problems there are, with those that `errors` leaves out. */
  readonly errorCount: number;
};

export function listProblem(
  code: ProblemCode,
  reason: string,
  { line, column }: Place,
  path: Path = [],
): ListProblem {
  // The line says which row it is, so the message names only the field.
  const { message } = problem(code, reason, path.slice(1));
  return {
    code,
    path,
    reason,
    line,
    column,
    message: `line ${line}, column ${column}: ${message}`,
  };
}

/** The result for a list that cannot be read on from here. */
export function refusal(code: ProblemCode, reason: string, place: Place): ListResult {
  const error = listProblem(code, reason, place);
  return { ok: false, error, errors: [error], errorCount: 1 };
}
