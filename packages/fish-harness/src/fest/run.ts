import type { Harness } from '@proj/fish-core/harness';
import { raise, requireWhole } from '@proj/fish-core/problems';
import { judge, type Mismatch, type Runner } from '../program.js';
import { type HarnessInputs, requireHarness } from '../question.js';
import { isValid, type JudgedPair, type ValidPair } from './pair.js';
import { abridge, digestOf, type FestRun, type RunFailure } from './record.js';
import { type FestFailure, type FestResult, scoreTeams } from './result.js';
import { takeTurns, type Task } from './take-turns.js';

/** A team that takes part in a fest. */
export interface FestTeam<H extends Harness = Harness> {
  /** No other team may have it. */
  readonly name: string;
  /** A function is given the input as a JSON value, and a `Runner` is given its text. */
  readonly program?: ((input: HarnessInputs[H]) => unknown) | Runner<string>;
  /** What to tell a team without a program. */
  readonly whyNoProgram?: string;
  /** Any text that changes with the program, such as a commit. Runs of other versions are not reused. */
  readonly version?: string;
}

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
}

/** A team, and its outcome on each pair that it has been run on, by file. */
interface Entry<H extends Harness> extends FestTeam<H> {
  readonly version: string;
  readonly outcomes: Map<string, RunFailure | 'passed'>;
}

/**
 * Runs every team's program on every valid pair, and resolves to the result. It rejects only with a
 * `FishError` for a bad option or a repeated name, or with the error of a `Runner` or a callback.
 *
 * @example
 * ```ts
 * import { judgePairs, runFest } from '@proj/fish-harness/fest';
 *
 * const input = '{"position": [0, 0], "board": [[1], [1]]}';
 * const pairs = await judgePairs('xboard', [{ team: 'a', file: 'a/1', input, output: '1' }]);
 * const { teams } = await runFest('xboard', pairs, [
 *   { name: 'a', program: () => 1 },
 *   { name: 'b', program: () => 0 },
 * ]);
 * console.log(teams[0]?.passed, teams[0]?.caught); // => 1 [ 'b' ]
 * ```
 */
export async function runFest<H extends Harness>(
  harness: H,
  pairs: readonly JudgedPair[],
  teams: readonly FestTeam<H>[],
  { concurrency = 1, finished = [], onRun, onProgress }: FestOptions = {},
): Promise<FestResult> {
  requireHarness(harness);
  requireWhole('concurrency', concurrency, 1);
  requireDistinct('teams', teams.map(({ name }) => name));
  requireDistinct('pairs', pairs.map(({ file }) => file));
  const tests = pairs.filter(isValid).map((pair) => ({ ...pair, digest: digestOf(pair) }));
  const entries = teams.map((team): Entry<H> => ({
    ...team,
    version: team.version ?? '',
    outcomes: new Map(),
  }));
  const running = entries.filter(({ program }) => program);
  await reuse(finished, running, new Map(tests.map(({ file, digest }) => [file, digest])));

  const total = running.length * tests.length;
  let done = running.reduce((sum, { outcomes }) => sum + outcomes.size, 0);
  onProgress?.(done, total);

  function* tasksOf({ name: team, version, program, outcomes }: Entry<H>): Generator<Task> {
    for (const test of tests) {
      const { file, digest } = test;
      if (!program || outcomes.has(file)) continue;
      yield async () => {
        const mismatch = await runOnce(program, test);
        const failure = mismatch && abridge(mismatch);
        outcomes.set(file, failure ?? 'passed');
        onRun?.({ format: 1, team, version, file, digest, ...(failure && { failure }) });
        done++;
        onProgress?.(done, total);
      };
    }
  }
  await takeTurns(running.map(tasksOf), concurrency);

  const outcomes = entries.map((entry) => {
    const { name, program, whyNoProgram = 'the team has no program' } = entry;
    const absence = program ? undefined : whyNoProgram;
    return { name, whyNoProgram: absence, failures: failuresOf(entry, tests, absence) };
  });
  return { harness, pairs, teams: scoreTeams(pairs, outcomes) };
}

async function reuse<H extends Harness>(
  finished: Iterable<FestRun> | AsyncIterable<FestRun>,
  entries: readonly Entry<H>[],
  digests: ReadonlyMap<string, string>,
): Promise<void> {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  for await (const { team, version, file, digest, failure } of finished) {
    const entry = byName.get(team);
    if (entry?.version !== version || digests.get(file) !== digest) continue;
    entry.outcomes.set(file, failure ?? 'passed');
  }
}

function runOnce<H extends Harness>(
  program: NonNullable<FestTeam<H>['program']>,
  { input, explanation: { answer } }: ValidPair,
): Promise<Mismatch | undefined> {
  return typeof program === 'function'
    ? judge(program, JSON.parse(input) as HarnessInputs[H], answer)
    : judge(program, input, answer);
}

function failuresOf<H extends Harness>(
  { outcomes }: Entry<H>,
  tests: readonly ValidPair[],
  whyNoProgram: string | undefined,
): FestFailure[] {
  return tests.flatMap(({ file, explanation: { answer: expected } }): FestFailure[] => {
    if (whyNoProgram !== undefined) {
      return [{ file, kind: 'no-program', message: whyNoProgram, expected }];
    }
    const outcome = outcomes.get(file);
    return typeof outcome === 'object' ? [{ file, ...outcome, expected }] : [];
  });
}

function requireDistinct(argument: string, names: readonly string[]): void {
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (seen.has(name)) raise('out-of-range', `"${name}" is given twice`, [argument, index]);
    seen.add(name);
  }
}
