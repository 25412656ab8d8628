import {
  type FestFailure,
  type FestOptions,
  festReport,
  type FestResult,
  type FestRun,
  type FestTeam,
  formatFestCsv,
  formatFestTable,
  type JudgedPair,
  type JudgeOptions,
  judgePairs,
  type PairStatus,
  type PairText,
  parseFestRun,
  type RejectedPair,
  type ReportFile,
  type RunFailure,
  runFest,
  type SubmittedPair,
  type TeamResult,
  type ValidPair,
} from '@proj/fish-harness/fest';
import { type Harness } from '@proj/fish-core/harness';
import { type Result } from '@proj/fish-core';
import { type Scene } from '@proj/fish-core/pictures';
import {
  type Explanation,
  type HarnessInputs,
  type Mismatch,
  type Runner,
} from '@proj/fish-harness';
import assert from 'node:assert/strict';
import { passes, reads, readsAndPasses } from './contract.js';
import { board } from './positions.js';
import { has, valueOf } from './results.js';

// The released types.
readsAndPasses<
  FestFailure,
  Omit<Mismatch, 'kind'> & { file: string; kind: Mismatch['kind'] | 'no-program' }
>();
passes<
  FestOptions,
  {
    concurrency?: number;
    finished?: Iterable<FestRun> | AsyncIterable<FestRun>;
    onProgress?: (done: number, total: number) => void;
    onRun?: (run: FestRun) => void;
  }
>();
readsAndPasses<
  FestResult,
  { harness: Harness; pairs: readonly JudgedPair[]; teams: readonly TeamResult[] }
>();
readsAndPasses<
  FestRun,
  { digest: string; failure?: RunFailure; file: string; format: 1; team: string; version: string }
>();
passes<
  FestTeam<'xtree'>,
  {
    name: string;
    program?: ((input: HarnessInputs['xtree']) => unknown) | Runner<string>;
    version?: string;
    whyNoProgram?: string;
  }
>();
readsAndPasses<JudgedPair, ValidPair | RejectedPair>();
passes<JudgeOptions, { courseLimits?: boolean; startTimer?: () => () => boolean }>();
readsAndPasses<
  PairStatus,
  | 'unpaired'
  | 'malformed'
  | 'invalid'
  | 'past-course-limits'
  | 'wrong-output'
  | 'duplicate'
  | 'valid'
>();
readsAndPasses<PairText, string | { unreadable: string }>();
readsAndPasses<
  RejectedPair,
  Pick<SubmittedPair, 'file' | 'team'> & {
    reason: string;
    scene?: Scene;
    status: Exclude<PairStatus, 'valid'>;
  }
>();
reads<ReportFile, { name: string; text: string }>();
readsAndPasses<RunFailure, Omit<Mismatch, 'expected'>>();
readsAndPasses<
  SubmittedPair,
  { file: string; input?: PairText; output?: PairText; team: string }
>();
readsAndPasses<
  TeamResult,
  {
    accepted: number;
    caught: readonly string[];
    failed: number;
    failures: readonly FestFailure[];
    name: string;
    passed: number;
    submitted: number;
    whyNoProgram?: string;
  }
>();
readsAndPasses<
  ValidPair,
  Pick<SubmittedPair, 'file' | 'team'> & {
    explanation: Explanation;
    input: string;
    scene?: Scene;
    status: 'valid';
  }
>();

// The released signatures.
festReport satisfies (fest: FestResult) => Generator<ReportFile, void>;
formatFestCsv satisfies (input: FestResult) => string;
formatFestTable satisfies (fest: FestResult) => string;
judgePairs satisfies (
  harness: Harness,
  pairs: Iterable<SubmittedPair>,
  options?: JudgeOptions,
) => Promise<JudgedPair[]>;
parseFestRun satisfies (value: unknown) => Result<FestRun>;
runFest satisfies <H extends Harness>(
  harness: H,
  pairs: readonly JudgedPair[],
  teams: readonly FestTeam<H>[],
  input?: FestOptions,
) => Promise<FestResult>;

// The released behaviour.
const input = JSON.stringify({ position: [0, 0], board });
const pairs = await judgePairs('xboard', [
  { team: 'a', file: 'a/1-in.json', input, output: '3' },
  { team: 'b', file: 'b/1-in.json', input },
], { courseLimits: true });
has(pairs, [{ status: 'valid' }, { status: 'unpaired' }]);
const runs: FestRun[] = [];
const teams = [
  { name: 'a', version: '1', program: () => 3 },
  { name: 'b', version: '1', program: () => 4 },
];
const fest = await runFest('xboard', pairs, teams, { onRun: (run) => runs.push(run) });
has(fest.teams, [{ name: 'a', passed: 1, accepted: 1 }, { name: 'b', failed: 1, accepted: 0 }]);
has(valueOf(parseFestRun(JSON.parse(JSON.stringify(runs[0])))), { format: 1, file: 'a/1-in.json' });
assert.match(formatFestTable(fest), /\bb\b/);
assert.match(formatFestCsv(fest), /^b,/m);
assert([...festReport(fest)].some(({ name }) => name === 'index.html'));
