import { ReadWriteLock } from '@proj/common/checking';
import { raise, requireWhole } from '@proj/common/fish';
import pMap from 'p-map';
import type { Harness } from '../harnesses/identify.js';
import { requireHarness } from '../question.js';
import { isValid, type JudgedPair } from './pair.js';
import { digestOf, type FestRun } from './record.js';
import { type FestResult, scoreTeams } from './result.js';
import { type FestTeam, TeamRuns } from './team.js';

/** How to run a fest. */
export interface FestOptions {
  /** How many programs run at once: 1 by default. A team's program never runs beside itself. */
  readonly concurrency?: number;
  /** What `onRun` was given before. A run is reused unless its program or its pair has changed. */
  readonly finished?: Iterable<FestRun> | AsyncIterable<FestRun>;
  /** Is given each new run as it ends. */
  readonly onRun?: (run: FestRun) => void;
  /** Is called at the start, when `done` counts the runs that are reused, and after each new run. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Ends the fest, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Runs every team's program on every valid pair, and resolves to the result. If a program that passes
 * a test runs out of time on another, it is tried once more while nothing else runs. The promise
 * rejects only with a `FishError` for a bad option or a repeated name, or with the error of a `Runner`,
 * a callback or `signal`.
 *
 * @example
 * ```ts
 * import { judgePairs, runFest } from '@proj/fish-harness/fest';
 *
 * const pairs = await judgePairs('xboard', [
 *   { team: 'a', file: 'a/1', input: '{"position": [0, 0], "board": [[1], [1]]}', output: '1' },
 *   { team: 'b', file: 'b/1', input: '{"position": [0, 0], "board": [[1]]}', output: '0' },
 * ]);
 * const { teams } = await runFest('xboard', pairs, [
 *   { name: 'a', program: ({ board }) => board.length - 1 },
 *   { name: 'b', program: () => 0 },
 * ]);
 * console.log(teams[0]?.passed, teams[0]?.caught); // => 2 [ 'b' ]
 * ```
 */
export async function runFest<H extends Harness>(
  harness: H,
  pairs: readonly JudgedPair[],
  teams: readonly FestTeam<H>[],
  { concurrency = 1, finished = [], onRun, onProgress, signal }: FestOptions = {},
): Promise<FestResult> {
  requireHarness(harness);
  requireWhole('concurrency', concurrency, 1);
  requireDistinct('teams', teams.map(({ name }) => name));
  requireDistinct('pairs', pairs.map(({ file }) => file));
  const valid = pairs.filter(isValid);
  const files = new Set(valid.map(({ file }) => file));
  const tests = new Map(
    valid.filter(({ sameAs }) => sameAs === undefined || !files.has(sameAs))
      .map((pair) => [pair.file, { ...pair, digest: digestOf(pair) }]),
  );
  const entries = new Map(teams.map((team) => [team.name, new TeamRuns(team, tests)]));
  for await (const run of finished) entries.get(run.team)?.reuse(run);

  const entrants = [...entries.values()].filter(({ isEntered }) => isEntered);
  for (const entrant of entrants) entrant.forgetDoubtfulRuns();
  const tellProgress = (): void => {
    onProgress?.(entrants.reduce((sum, { done }) => sum + done, 0), entrants.length * tests.size);
  };
  tellProgress();

  // After an error nothing more begins, and what has begun is waited for, so that it tidies up.
  const errors: unknown[] = [];
  const throwIfOver = (): void => {
    if (errors.length > 0) throw errors[0];
    signal?.throwIfAborted();
  };
  const context = { lock: new ReadWriteLock(), throwIfOver, onRun, tellProgress, signal };
  await pMap(entrants, (one) => one.run(context).catch((error: unknown) => errors.push(error)), {
    concurrency,
  });
  throwIfOver();

  const outcomes = Array.from(entries.values(), (entry) => entry.outcome(valid));
  return { harness, pairs, teams: scoreTeams(pairs, outcomes) };
}

function requireDistinct(argument: string, names: readonly string[]): void {
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (seen.has(name)) raise('out-of-range', `"${name}" is given twice`, [argument, index]);
    seen.add(name);
  }
}
