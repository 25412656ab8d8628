import type { ReadWriteLock } from '@proj/common/checking';
import type { Harness } from '../harnesses/identify.js';
import { judge, type Mismatch, type Runner } from '../program.js';
import type { HarnessInputs } from '../question.js';
import type { ValidPair } from './pair.js';
import { abridge, type FestRun } from './record.js';
import type { FestFailure, TeamOutcome } from './result.js';

/** A team's program, or why it has none. */
export interface FestProgram<H extends Harness = Harness> {
  /** A function is given the input as a JSON value, and a `Runner` is given its text. */
  readonly program?: ((input: HarnessInputs[H]) => unknown) | Runner<string>;
  /** What to tell a team without a program. */
  readonly whyNoProgram?: string;
}

/** What came of building a team's program. */
export interface BuiltProgram<H extends Harness = Harness> extends FestProgram<H> {
  /** Why the build failed, if it did. The runs that follow a failed build are not given to `onRun`. */
  readonly buildFailure?: string;
  /** Is called after the program's last run. */
  readonly close?: () => void;
}

/** A team that takes part in a fest. */
export interface FestTeam<H extends Harness = Harness> extends FestProgram<H> {
  /** No other team may have it. */
  readonly name: string;
  /** Takes the place of `program`. It is called before the team's first run, if one is needed. */
  readonly build?: () => Promise<BuiltProgram<H>>;
  /** Any text that changes with the program, such as a commit. Runs of other versions are not reused. */
  readonly version?: string;
  /** What else its note is to say. */
  readonly remarks?: readonly string[];
}

type Test = ValidPair & Pick<FestRun, 'digest'>;

interface Context {
  readonly lock: ReadWriteLock;
  readonly throwIfOver: () => void;
  readonly onRun?: (run: FestRun) => void;
  readonly tellProgress: () => void;
  readonly signal?: AbortSignal;
}

/** One team's way through the tests. */
export class TeamRuns<H extends Harness> {
  private readonly runs = new Map<string, Pick<FestRun, 'failure' | 'isRetry'>>();
  private readonly version: string;
  private built: BuiltProgram<H> | undefined;

  constructor(
    private readonly team: FestTeam<H>,
    private readonly tests: ReadonlyMap<string, Test>,
  ) {
    this.version = team.version ?? '';
    this.built = team.build ? undefined : team;
  }

  /** Whether it has a program, or may have one once it is built. */
  get isEntered(): boolean {
    return (this.team.build ?? this.team.program) !== undefined;
  }

  get done(): number {
    return this.built && !this.built.program ? this.tests.size : this.runs.size;
  }

  reuse({ version, file, digest, failure, isRetry }: FestRun): void {
    if (version !== this.version || this.tests.get(file)?.digest !== digest) return;
    this.runs.set(file, { failure, isRetry });
  }

  /** A built program that never answered may have lacked something that has been installed since. */
  forgetDoubtfulRuns(): void {
    const isDead = [...this.runs.values()]
      .every(({ failure }) => failure?.kind === 'crashed' || failure?.kind === 'bad-output');
    if (this.team.build && isDead) this.runs.clear();
  }

  async run(context: Context): Promise<void> {
    const { lock, throwIfOver, tellProgress } = context;
    const untried = [...this.tests.values()].filter(({ file }) => !this.runs.has(file));
    if (untried.length === 0 && this.toRetry().length === 0) return;
    throwIfOver();
    if (this.team.build) this.built = await lock.shared(this.team.build);
    try {
      if (!this.built?.program) tellProgress();
      for (const test of untried) await lock.shared(() => this.runOnce(test, context));
      for (const test of this.toRetry()) await lock.exclusive(() => this.runOnce(test, context));
    } finally {
      this.built?.close?.();
    }
  }

  outcome(valid: readonly ValidPair[]): TeamOutcome {
    const { name, remarks = [] } = this.team;
    const { built } = this;
    const whyNoProgram = built && !built.program
      ? built.whyNoProgram ?? 'the team has no program'
      : undefined;
    const failures = valid.flatMap(({ file, sameAs = file, explanation }): FestFailure[] => {
      const failure = whyNoProgram === undefined
        ? (this.runs.get(file) ?? this.runs.get(sameAs))?.failure
        : { kind: 'no-program' as const, message: whyNoProgram };
      return failure ? [{ file, ...failure, expected: explanation.answer }] : [];
    });
    return { name, whyNoProgram, buildFailure: built?.buildFailure, remarks, failures };
  }

  /** A program that passes other tests may have been short of a core, or slow to warm up. */
  private toRetry(): Test[] {
    if ([...this.runs.values()].every(({ failure }) => failure)) return [];
    return [...this.tests.values()].filter(({ file }) => {
      const run = this.runs.get(file);
      return run?.failure?.kind === 'timed-out' && !run.isRetry;
    });
  }

  private async runOnce(test: Test, context: Context): Promise<void> {
    const { throwIfOver, onRun, tellProgress, signal } = context;
    const { program, buildFailure, close } = this.built ?? {};
    if (!program) return;
    throwIfOver();
    const { file, digest } = test;
    // A program must have ended before what it runs in is closed.
    const mismatch = await judgeOn(test, program, close ? undefined : signal);
    const run = {
      ...(mismatch && { failure: abridge(mismatch) }),
      ...(this.runs.has(file) && { isRetry: true }),
    };
    this.runs.set(file, run);
    // The next build may succeed, as when a download has failed.
    if (buildFailure === undefined) {
      onRun?.({ format: 1, team: this.team.name, version: this.version, file, digest, ...run });
    }
    tellProgress();
  }
}

function judgeOn<H extends Harness>(
  { input, explanation: { answer } }: ValidPair,
  program: NonNullable<FestProgram<H>['program']>,
  signal: AbortSignal | undefined,
): Promise<Mismatch | undefined> {
  return typeof program === 'function'
    ? judge(program, JSON.parse(input) as HarnessInputs[H], answer, signal)
    : judge(program, input, answer, signal);
}
