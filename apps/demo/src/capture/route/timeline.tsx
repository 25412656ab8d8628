import { formatClock, type Monster, type RouteStop } from '@proj/capture';
import { classes, usePaging } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOf } from './rows.js';
import { monsterOf } from './rows.js';
import type { Answer } from './use-plan.js';

interface Entry {
  readonly number: number;
  readonly monster: Monster;
  /** A monster that is given up has none. */
  readonly stop: RouteStop | undefined;
}

/** The route and then the monsters that are given up, each with a bar for the time that it is there. */
export function Timeline({ answer }: { readonly answer: Answer }): VNode {
  const [shown, more] = usePaging(answer.rows.length);
  const entries = useMemo(() => entriesOf(answer, shown), [answer, shown]);
  const times = entries.flatMap((
    { monster: { appears, exists }, stop },
  ) => [appears, appears + exists, stop?.arrival ?? appears]);
  const from = Math.floor(Math.min(...times));
  const to = Math.ceil(Math.max(...times));
  const span = (start: number, end: number): Record<string, string> => ({
    left: `${100 * (start - from) / (to - from)}%`,
    width: `${100 * (end - start) / (to - from)}%`,
  });

  return (
    <section class='card stack' aria-labelledby='timeline-title'>
      <h2 id='timeline-title'>Timeline</h2>
      <p class='small muted'>
        A bar is the time that a monster is there, and a pin is your arrival.
      </p>
      <p class='time-axis small muted' aria-hidden='true'>
        <span>{formatClock(from)}</span>
        <span>{formatClock(to)}</span>
      </p>
      <ol class='timeline'>
        {entries.map(({ number, monster, stop }, index) => (
          <li key={number} class={classes('', { 'given-up': !stop })}>
            <p>
              <b>{stop && `${index + 1}. `}{nameOf(monster, number)}</b>
              {` at ${monster.latitude},${monster.longitude}, `}
              {`${formatClock(monster.appears)} to ${
                formatClock(monster.appears + monster.exists)
              }`}
            </p>
            <p class='muted'>{stop ? describeStop(stop) : 'Given up.'}</p>
            <div class='track'>
              <span
                class='window'
                style={span(monster.appears, monster.appears + monster.exists)}
              />
              {stop && <span class='arrival' style={span(stop.arrival, stop.caught)} />}
            </div>
          </li>
        ))}
      </ol>
      {more}
    </section>
  );
}

function describeStop({ arrival, caught, verdict }: RouteStop): string {
  const wait = caught > arrival ? ` and wait ${(caught - arrival).toFixed(1)} min` : '';
  return `Arrive at ${formatClock(arrival)}${wait}. Verdict: ${verdict}.`;
}

function entriesOf({ rows, plan: { route } }: Answer, most: number): Entry[] {
  const entries: Entry[] = [];
  const add = (number: number, stop?: RouteStop): void => {
    const row = rows[number - 1];
    if (row) entries.push({ number, monster: monsterOf(row), stop });
  };
  for (const stop of route.slice(0, most)) add(stop.number, stop);
  const caught = new Set(route.map(({ number }) => number));
  for (let number = 1; number <= rows.length && entries.length < most; number++) {
    if (!caught.has(number)) add(number);
  }
  return entries;
}
