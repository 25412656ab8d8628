import {
  type AnswerOptions,
  answerQuestion,
  type BadPair,
  type CheckOptions,
  checkPairs,
  type CheckResult,
  compareAnswers,
  type Difference,
  explainQuestion,
  type Explanation,
  formatMismatch,
  formatXtreeExplanation,
  type Harness,
  type HarnessAnswers,
  HARNESSES,
  type HarnessInputs,
  identifyHarness,
  type Mismatch,
  type Pair,
  type PairFailure,
  parseQuestion,
  type Program,
  type Question,
  type Runner,
  type RunResult,
} from '@proj/fish-harness';
import {
  type Action,
  type Move,
  type Path,
  type Position,
  type Result,
  type State,
} from '@proj/fish-core';
import { type NeighbourVerdict } from '@proj/fish-strategy';
import {
  type XboardInput,
  type XrefInput,
  type XstrategyInput,
  type XtreeInput,
} from '@proj/fish-core/harness';
import assert from 'node:assert/strict';
import { passes, reads, readsAndPasses } from './contract.js';
import { board, south, state } from './positions.js';
import { has, valueOf } from './results.js';

// The released types.
passes<AnswerOptions, { shouldStop?: () => boolean }>();
readsAndPasses<BadPair, { kind: 'bad-pair'; message: string; name?: string }>();
passes<
  CheckOptions<string>,
  { concurrency?: number; onFailure?: (failure: PairFailure<string>) => void }
>();
reads<CheckResult<string>, { failures: readonly PairFailure<string>[]; passed: number }>();
reads<Difference, { actual: unknown; expected: unknown; path: Path }>();
readsAndPasses<
  Explanation<'xtree'>,
  {
    answer: HarnessAnswers['xtree'];
    move?: Move;
    neighbours?: readonly NeighbourVerdict[];
    reason: string;
    state?: State;
    tiles?: readonly Position[];
  }
>();
readsAndPasses<
  HarnessAnswers,
  {
    xboard: number;
    xref: readonly string[];
    xstate: State | false;
    xstrategy: Action;
    xtree: Action;
  }
>();
readsAndPasses<
  HarnessInputs,
  {
    xboard: XboardInput;
    xref: XrefInput;
    xstate: State;
    xstrategy: XstrategyInput;
    xtree: XtreeInput;
  }
>();
readsAndPasses<
  Mismatch,
  {
    actual?: unknown;
    expected: unknown;
    kind: 'wrong-answer' | 'bad-output' | 'crashed' | 'timed-out';
    message: string;
    stderr?: string;
    stdout?: string;
  }
>();
readsAndPasses<Pair<string>, { expected: unknown; input: string; name?: string }>();
reads<PairFailure<string>, (Pair<string> & Mismatch) | BadPair>();
passes<Program<string>, ((input: string) => unknown) | Runner<string>>();
readsAndPasses<
  Question<'xtree'>,
  { [Name in 'xtree']: { harness: Name; input: HarnessInputs[Name] } }['xtree']
>();
passes<Runner<string>, { run(input: string): Promise<RunResult> }>();
passes<
  RunResult,
  {
    answer?: unknown;
    failure?: Pick<Mismatch, 'kind' | 'message'>;
    stderr?: string;
    stdout?: string;
  }
>();

// The released signatures.
answerQuestion satisfies <H extends Harness>(
  question: Question<H>,
  options?: AnswerOptions,
) => Promise<HarnessAnswers[H]>;
checkPairs satisfies <Input>(
  pairs: Iterable<Pair<Input> | BadPair>,
  program: Program<Input>,
  input?: CheckOptions<Input>,
) => Promise<CheckResult<Input>>;
compareAnswers satisfies (expected: unknown, actual: unknown) => Difference | undefined;
explainQuestion satisfies <H extends Harness>(
  question: Question<H>,
  options?: AnswerOptions,
) => Promise<Explanation<H>>;
formatMismatch satisfies (input: Mismatch) => string;
formatXtreeExplanation satisfies (input: XtreeInput) => string;
parseQuestion satisfies <H extends Harness = Harness>(
  value: unknown,
  harness?: H,
) => Result<Question<H>>;

// The released behaviour.
const input = { position: [0, 0], board } as const;
const question = valueOf(parseQuestion(input, 'xboard'));
has([HARNESSES.length, identifyHarness(input), await answerQuestion(question)], [5, 'xboard', 3]);
has(await explainQuestion(question, { shouldStop: () => false }), { answer: 3 });
has(compareAnswers([1, 2], [1, 3]), { path: [1], expected: 2, actual: 3 });
has(
  await checkPairs([{ input, expected: 3 }, { input, expected: 4 }], () => 3, { concurrency: 1 }),
  { passed: 1, failures: [{ kind: 'wrong-answer', expected: 4, actual: 3 }] },
);
assert.match(
  formatMismatch({ kind: 'wrong-answer', message: 'no', expected: 3, actual: 4 }),
  /3.*4/s,
);
assert.match(formatXtreeExplanation({ state, from: south[0], to: south[1] }), /\[1,0\]/);
