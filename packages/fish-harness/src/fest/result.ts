import type { Harness } from '../harnesses/identify.js';
import type { Mismatch } from '../program.js';
import { noteOn, whyNonePassed } from './note.js';
import { isValid, type JudgedPair } from './pair.js';

/** A valid pair that a team did not pass. */
export interface FestFailure extends Omit<Mismatch, 'kind'> {
  /** The pair. */
  readonly file: string;
  /** What kind of failure it is. A team without a program fails every pair as `no-program`. */
  readonly kind: Mismatch['kind'] | 'no-program';
}

/** How one team did. */
export interface TeamResult {
  /** Its name. */
  readonly name: string;
  /** Why it has no program, if it has none. */
  readonly whyNoProgram?: string;
  /** How many pairs it handed in. */
  readonly submitted: number;
  /** How many of those are valid. */
  readonly accepted: number;
  /** How many valid pairs its program passed, its own included. */
  readonly passed: number;
  /** How many it did not pass. */
  readonly failed: number;
  /** The other teams whose programs passed some test, and failed on a pair of this team's. */
  readonly caught: readonly string[];
  /** One line that is safe to print, on what is amiss with its program or its files, or else empty. */
  readonly note: string;
  /** What it did not pass, in the order of the pairs. */
  readonly failures: readonly FestFailure[];
}

/** All that a fest found. */
export interface FestResult {
  /** The harness that was tested. */
  readonly harness: Harness;
  /** Every pair, valid or not. */
  readonly pairs: readonly JudgedPair[];
  /** The teams, in the order that they were given. */
  readonly teams: readonly TeamResult[];
  /** What `gradeClass` found amiss that is no team's, such as a zip that is still packed. */
  readonly warnings?: readonly string[];
}

export interface TeamOutcome extends Pick<TeamResult, 'name' | 'whyNoProgram' | 'failures'> {
  readonly buildFailure?: string;
  readonly remarks: readonly string[];
}

export function scoreTeams(
  pairs: readonly JudgedPair[],
  outcomes: readonly TeamOutcome[],
): TeamResult[] {
  const valid = pairs.filter(isValid);
  const authors = new Map(valid.map(({ file, team }) => [file, team]));
  const programs = outcomes
    .filter(({ failures }) => failures.length < valid.length)
    .map(({ name, failures }) => ({
      name,
      caughtBy: new Set(failures.map(({ file }) => authors.get(file))),
    }));
  return outcomes.map(({ name, whyNoProgram, buildFailure, remarks, failures }) => ({
    name,
    ...(whyNoProgram !== undefined && { whyNoProgram }),
    submitted: pairs.filter(({ team }) => team === name).length,
    accepted: valid.filter(({ team }) => team === name).length,
    passed: valid.length - failures.length,
    failed: failures.length,
    caught: programs
      .filter((other) => other.name !== name && other.caughtBy.has(name))
      .map((other) => other.name),
    note: noteOn([buildFailure, whyNoProgram ?? whyNonePassed(failures, valid.length), ...remarks]),
    failures,
  }));
}
