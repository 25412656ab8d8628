import { assess, type Chase, latestStart, report, slowestSpeed, VERDICTS } from '@proj/capture';
import type { VNode } from 'preact';
import { Swatch } from './symbols.js';

interface Props {
  /** None while an entry is wrong. */
  readonly chase: Chase | undefined;
}

export function VerdictCard({ chase }: Props): VNode {
  if (!chase) {
    return (
      <div class='card verdict-card' role='status'>
        <h2>No verdict yet</h2>
        <p class='muted'>Mend the marked entries.</p>
      </div>
    );
  }
  const { verdict } = assess(chase);
  const speed = slowestSpeed(chase, 'definitely');
  return (
    <div class='card verdict-card' role='status'>
      <h2 class='row verdict-name'>
        <Swatch verdict={verdict} />
        {verdict}
      </h2>
      <p>
        {speed === undefined ? 'No walking speed gets there before it vanishes.' : (
          <>
            To be sure, walk at <strong>{speed} m a minute</strong> or more.
          </>
        )}
      </p>
      <p class='report small muted'>{report(chase)}</p>
    </div>
  );
}

/** For a narrow screen, where the verdict card is out of sight while the map is in use. */
export function Headline({ chase }: { readonly chase: Chase }): VNode {
  const { verdict } = assess(chase);
  return (
    <p class='row headline' aria-hidden='true'>
      <Swatch verdict={verdict} />
      {verdict}
    </p>
  );
}

/** The key to the map's shades, with what each verdict would take. */
export function Legend({ chase }: Props): VNode {
  return (
    <table class='legend small'>
      <thead>
        <tr>
          <th scope='col'>Verdict</th>
          <th scope='col'>Speed</th>
          <th scope='col'>Or set off by</th>
        </tr>
      </thead>
      <tbody>
        {VERDICTS.map((verdict) => {
          const start = chase && latestStart(chase, verdict);
          const speed = chase && slowestSpeed(chase, verdict);
          const isWorst = start === Infinity;
          return (
            <tr key={verdict}>
              <th scope='row'>
                <Swatch verdict={verdict} />
                {verdict}
              </th>
              <td>{isWorst ? 'any' : chase && (speed ? `${speed} m/min` : 'too fast')}</td>
              <td>{isWorst ? 'any time' : chase && (start ? `minute ${start}` : 'too late')}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
