import { escapeControls } from '@proj/common';
import { FishError } from '@proj/fish-core';
import type { Harness } from '../../harnesses/identify.js';
import { requireHarness } from '../../question.js';
import { type JudgeOptions, judgePairs } from '../judge.js';
import { isValid, type SubmittedPair } from '../pair.js';
import type { FestResult } from '../result.js';
import { type FestOptions, runFest } from '../run.js';
import type { FestTeam } from '../team.js';
import { buildProgram } from './build.js';
import type { Host } from './host.js';
import { readPairs } from './pairs.js';
import { readRoster, type Roster, type RosterOptions, type Team } from './roster.js';

/** How to grade a class. */
export interface GradeOptions extends RosterOptions, JudgeOptions, FestOptions {
  /** The shell command that builds each program. By default it is `make`, where there is a Makefile. */
  readonly build?: string;
  /** For each build, in milliseconds: 600,000 by default. */
  readonly buildTimeLimit?: number;
  /** For each run, in milliseconds: 10,000 by default. */
  readonly timeLimit?: number;
}

/**
 * Grades a folder that holds each team's repository. It finds the assignment in each, judges the
 * pairs, and builds and runs each program in a private copy. It rejects as `runFest` does, with a
 * `FishError` if there are no teams or no pairs, or with the error of `host`.
 */
export async function gradeClass(
  harness: Harness,
  folder: string,
  host: Host,
  options: GradeOptions = {},
): Promise<FestResult> {
  requireHarness(harness);
  const roster = readRoster(host, folder, harness, options);
  const pairs = await judgePairs(harness, pairsOf(roster, host), options);
  const entrants = roster.teams.map((team) => enter(team, harness, host, roster.paths, options));
  const fest = await runFest(harness, pairs, entrants, options);

  const warnings = [...roster.warnings];
  for (const pair of pairs) {
    if (pair.team !== undefined || isValid(pair)) continue;
    warnings.push(`left out the staff's ${pair.file} (${pair.status}: ${pair.reason})`);
  }
  if (fest.teams.every(({ whyNoProgram }) => whyNoProgram !== undefined)) {
    warnings.push(
      `no team has a program; we looked in ${options.folder ?? 'every folder'} of each team in `
        + `${folder} for an executable file named ${harness}, or a Makefile that makes one`,
    );
  }
  return { ...fest, warnings: warnings.map(escapeControls) };
}

function* pairsOf({ staff, teams }: Roster, host: Host): Generator<SubmittedPair> {
  if (staff) yield* readPairs(host, staff.pairs, staff.folder);
  for (const { name, pairs } of teams) {
    for (const pair of readPairs(host, pairs, name)) yield { ...pair, team: name };
  }
}

function enter(
  { name, realPath, folder, hasProgram, hasMakefile, whyNoProgram, remarks }: Team,
  harness: Harness,
  host: Host,
  classPaths: readonly string[],
  options: GradeOptions,
): FestTeam {
  const { build = hasMakefile ? 'make' : undefined, run, signal } = options;
  const { buildTimeLimit = 600_000, timeLimit = 10_000 } = options;
  if (folder === undefined || (!hasProgram && (build ?? run) === undefined)) {
    return { name, whyNoProgram, remarks };
  }
  const recipe = { harness, folder, build, buildTimeLimit, run, timeLimit, whyNoProgram, signal };
  try {
    return {
      name,
      remarks,
      version: host.digest(realPath, [harness, folder, build, run, timeLimit]),
      build: async () => {
        const workspace = host.open(realPath, classPaths.filter((path) => path !== realPath));
        const close = (): void => {
          workspace.close();
        };
        try {
          return { ...await buildProgram(workspace, recipe), close };
        } catch (error) {
          close();
          throw error;
        }
      },
    };
  } catch (error) {
    if (!(error instanceof FishError && error.code === 'past-limit')) throw error;
    return { name, whyNoProgram: error.message, remarks };
  }
}
