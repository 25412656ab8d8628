import { formatClock, type Plan } from '@proj/capture';
import type { RankingRow } from '@proj/capture/lists';
import { describeFailure, type Message, useTask } from '@proj/ui';
import { useRef } from 'preact/hooks';
import { workers } from './workers.js';
import { monsterCount } from './rows.js';
import type { OtherDays, Question } from './worker.js';

const QUICK_MILLISECONDS = 150;
const THOROUGH_MILLISECONDS = 10_000;

export interface Answer extends Question {
  readonly plan: Plan;
  readonly ranking: readonly RankingRow[];
  readonly otherDays: OtherDays;
}

interface Planning {
  /** While a new one is worked out this is the last, so that nothing flickers. */
  readonly answer: Answer | undefined;
  readonly isStale: boolean;
  readonly message: Message;
}

/** Plans in a worker: quickly at first, and then for longer unless that route is proven best. */
export function usePlan(question: Question | undefined): Planning {
  const quick = useTask(
    async (signal): Promise<Answer | undefined> =>
      question && workers.run(async (jobs) => ({
        ...question,
        plan: await jobs.plan(question, QUICK_MILLISECONDS),
        ranking: await jobs.rank(question),
        otherDays: await jobs.otherDays(question),
      }), signal),
    [question],
  );
  const first = quick.status === 'done' ? quick.value : undefined;

  const thorough = useTask(async (signal) => {
    if (!question || !first || first.plan.optimal) return first;
    const plan = await workers.run((jobs) => jobs.plan(question, THOROUGH_MILLISECONDS), signal);
    return { ...first, plan };
  }, [first]);

  const fresh = (thorough.status === 'done' ? thorough.value : undefined) ?? first;
  const latest = useRef<Answer | undefined>(undefined);
  if (fresh ?? !question) latest.current = fresh;

  const messageOf = (): Message => {
    if (!question) {
      return { tone: 'bad', text: 'No route yet. Mend the marked entries in the form.' };
    }
    for (const task of [quick, thorough]) {
      if (task.status === 'failed') return describeFailure('No route', task.error, task.retry);
    }
    if (!fresh) return { text: 'Planning…' };
    const message = describePlan(fresh, thorough.status === 'running');
    const { size } = fresh.otherDays.minutes;
    const doubt = `${monsterCount(size)} may be meant for another day: see "Which day?"`;
    return size > 0 ? { tone: 'hint', text: `${message.text} ${doubt}` } : message;
  };
  return { answer: latest.current, isStale: !fresh, message: messageOf() };
}

function describePlan({ rows, plan }: Answer, isSearching: boolean): Message {
  const { route, finish, optimal, bound } = plan;
  if (rows.length === 0) {
    return { tone: 'hint', text: 'Add a monster on the map, or paste or open a list.' };
  }
  if (optimal && route.length === 0) {
    return { tone: 'hint', text: 'No monster can be reached in time.' };
  }
  const catches = `Catch ${route.length.toLocaleString('en')} of ${monsterCount(rows.length)} by ${
    formatClock(finish)
  }.`;
  if (optimal) return { tone: 'good', text: `${catches} No route is better.` };
  const doubt = isSearching
    ? 'Looking for a better route…'
    : `This is not proven best, but no route catches more than ${bound.toLocaleString('en')}.`;
  return { tone: 'hint', text: `${catches} ${doubt}` };
}
