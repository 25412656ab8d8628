import {
  assess,
  type Chase,
  formatClock,
  latestStart,
  RANGES,
  report,
  slowestSpeed,
  type Verdict,
  VERDICTS,
} from '@proj/capture';
import type { Message } from '@proj/ui';
import type { VNode } from 'preact';
import { Swatch } from './symbols.js';

interface Props {
  readonly chase: Chase;
}

/** Every chase gets at least the worst verdict, so that one is no goal. */
export const GOALS = VERDICTS.slice(0, -1);

/** There is no chase while an entry is wrong. */
export function describeVerdict(chase: Chase | undefined): Message {
  if (!chase) return { tone: 'bad', text: 'No verdict yet. Mend the marked entries in the form.' };
  const { verdict } = assess(chase);
  return { tone: 'hint', text: `Verdict: ${verdict}. ${adviceOn(chase, verdict)}` };
}

/** The speed for the best verdict that any speed gets. */
function adviceOn(chase: Chase, verdict: Verdict): string {
  const best = GOALS.find((goal) => slowestSpeed(chase, goal) !== undefined);
  const speed = best && slowestSpeed(chase, best);
  if (best === 'definitely') return `To be sure, walk at ${speed} m a minute or more.`;
  if (!best || best === verdict) return 'Walking faster would not improve it.';
  return `For "${best}", walk at ${speed} m a minute or more.`;
}

export function VerdictCard({ chase }: Props): VNode {
  const { verdict, arrival, disappearance } = assess(chase);
  return (
    <section class='card stack'>
      <h2 class='row verdict-name'>
        <Swatch verdict={verdict} />
        {verdict}
      </h2>
      <p>You arrive at {formatClock(arrival)}, and it vanishes at {formatClock(disappearance)}.</p>
      <p class='report small muted'>{report(chase)}</p>
    </section>
  );
}

/** What each verdict would take from the player's own square. */
export function GoalsCard({ chase }: Props): VNode {
  const goals = GOALS.map((verdict) => ({
    verdict,
    speed: slowestSpeed(chase, verdict),
    start: latestStart(chase, verdict),
  }));
  return (
    <section class='card stack'>
      <h2>What each verdict takes</h2>
      <table class='goals'>
        <thead>
          <tr>
            <th scope='col'>Verdict</th>
            <th scope='col'>Walk at</th>
            <th scope='col'>Or set off by</th>
          </tr>
        </thead>
        <tbody>
          {goals.map(({ verdict, speed, start }) => (
            <tr key={verdict}>
              <th scope='row'>
                <Swatch verdict={verdict} />
                {verdict}
              </th>
              <td>{speed ? `${speed} m/min` : 'out of reach'}</td>
              <td>{start ? formatClock(start) : 'already past'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {goals.some(({ speed }) => !speed) && (
        <p class='small muted'>
          Out of reach means that even the top walking speed, {RANGES.speed.max}{' '}
          m a minute, is too slow.
        </p>
      )}
    </section>
  );
}
