// Times maximin on the seeded families, and shows each worst case beside its total.
import { deepStrictEqual } from 'node:assert';
import { pathToFileURL } from 'node:url';
import { maximin, type MaximinResult } from '@proj/fish-strategy';
import { type Benchmark, duration, figure, type Row, timed } from '../measure.js';
import { baseline } from './baseline.js';
import { endgames, openings, standardGames } from './families.js';
import { knownCliffs, type Question } from './positions.js';

/** A search is stopped after this long, and is then counted as taking this long. */
const TIME_LIMIT_MS = 20_000;

/** Below this, a single timing says more about the compiler and the collector than the search. */
const MIN_COMPARED_MS = 10;

interface Answer {
  readonly value: MaximinResult;
  readonly milliseconds: number;
}

interface PolledAnswer extends Answer {
  /** The longest time in which `shouldStop` was not asked. */
  readonly longestSilence: number;
}

/** The `maximin` of the build whose entry file `OTHER_FISH_STRATEGY` names, if it is set. */
async function otherBuild(): Promise<typeof maximin | undefined> {
  const file = process.env.OTHER_FISH_STRATEGY;
  if (!file) return undefined;
  return (await import(pathToFileURL(file).href) as { maximin: typeof maximin }).maximin;
}

function ask(search: typeof maximin, { state, depth }: Question): PolledAnswer {
  const start = performance.now();
  let lastAsked = start;
  let longestSilence = 0;
  const shouldStop = (): boolean => {
    const now = performance.now();
    longestSilence = Math.max(longestSilence, now - lastAsked);
    lastAsked = now;
    return now - start > TIME_LIMIT_MS;
  };
  const value = search(state, { depth, shouldStop });
  shouldStop();
  return { value, milliseconds: Math.min(lastAsked - start, TIME_LIMIT_MS), longestSilence };
}

function askBaseline({ state, depth }: Question): Answer {
  return timed(() => baseline(state, depth));
}

/** Lets the compiler see a search at work, on questions that are never timed. */
function warmUp(search: (question: Question) => Answer): void {
  for (const { state } of endgames(0, 60)) search({ state, depth: 5 });
}

function totalTime(answers: readonly Answer[]): number {
  return answers.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}

function summary(answers: readonly Answer[]): string {
  const worst = Math.max(...answers.map(({ milliseconds }) => milliseconds));
  const stopped = answers.filter(({ value }) => value.kind === 'stopped').length;
  const times = `${duration(totalTime(answers))}, worst ${duration(worst)}`;
  return stopped === 0 ? times : `${times}, ${stopped} unanswered`;
}

/** Insists that the answers agree wherever both searches finished. */
function compare(
  work: string,
  ours: readonly Answer[],
  theirs: readonly Answer[] | undefined,
): Row {
  if (!theirs) return { work, ours: summary(ours), yardstick: 'none', result: 'none' };
  ours.forEach(({ value }, index) => {
    const other = theirs[index].value;
    if (value.kind !== 'stopped' && other.kind !== 'stopped') deepStrictEqual(value, other);
  });
  const result = `${figure(totalTime(theirs) / totalTime(ours))} times faster`;
  return { work, ours: summary(ours), yardstick: summary(theirs), result };
}

function silenceRow(answers: readonly PolledAnswer[]): Row {
  return {
    work: 'the longest wait for `shouldStop` in those',
    ours: duration(Math.max(...answers.map(({ longestSilence }) => longestSilence))),
    yardstick: 'none',
    result: 'none',
  };
}

/** The question on which our time is the greatest share of the baseline's. */
function worstShareRow(ours: readonly Answer[], theirs: readonly Answer[]): Row {
  const pairs = ours
    .map(({ milliseconds }, index) => ({ own: milliseconds, other: theirs[index].milliseconds }))
    .filter(({ other }) => other > MIN_COMPARED_MS)
    .sort((a, b) => a.own / a.other - b.own / b.other);
  const worst = pairs.at(-1);
  return {
    work: `the worst of the ${pairs.length} that take the baseline over ${MIN_COMPARED_MS} ms`,
    ours: worst ? duration(worst.own) : 'none',
    yardstick: worst ? duration(worst.other) : 'none',
    result: worst ? `${figure(worst.own / worst.other)} of its time` : 'none',
  };
}

/** The baseline answers none of these in reasonable time, so the yardstick is the other build. */
async function* againstOtherBuild(sets: Record<string, Question[]>): AsyncGenerator<Row> {
  const other = await otherBuild();
  warmUp((question) => ask(maximin, question));
  if (other) warmUp((question) => ask(other, question));

  const allOurs: PolledAnswer[] = [];
  const allTheirs: Answer[] = [];
  for (const [work, questions] of Object.entries(sets)) {
    const ours = questions.map((question) => ask(maximin, question));
    const theirs = other && questions.map((question) => ask(other, question));
    allOurs.push(...ours);
    allTheirs.push(...theirs ?? []);
    yield compare(work, ours, theirs);
  }
  yield compare(`all ${allOurs.length} of those`, allOurs, other && allTheirs);
  yield silenceRow(allOurs);
}

function* againstBaseline(work: string, questions: readonly Question[]): Generator<Row> {
  warmUp((question) => ask(maximin, question));
  warmUp(askBaseline);
  const ours = questions.map((question) => ask(maximin, question));
  const theirs = questions.map(askBaseline);
  yield compare(work, ours, theirs);
  yield worstShareRow(ours, theirs);
  yield silenceRow(ours);
}

export const familyBenchmarks: Benchmark[] = [{
  name: 'openings',
  run: (seed) =>
    againstOtherBuild({
      '5 known cliffs': knownCliffs(),
      '2 players, depth 8 or 9, 8 zig-zag openings': openings(seed, 8, 2),
      '3 players, depth 6, 8 zig-zag openings': openings(seed, 8, 3),
      '4 players, depth 5, 8 zig-zag openings': openings(seed, 8, 4),
    }),
}, {
  name: 'games',
  run: (seed) => againstBaseline('300 positions of standard games', standardGames(seed, 300)),
}, {
  name: 'endgames',
  run: (seed) => againstBaseline('500 endgames, depth 6 to 14', endgames(seed, 500)),
}];
