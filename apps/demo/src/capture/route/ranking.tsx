import { formatClock } from '@proj/capture';
import type { RankingRow } from '@proj/capture/lists';
import { Button, ignoreRestOfDoubleClick, usePaging } from '@proj/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Swatch } from '../symbols.js';
import { lists } from './lists.js';
import { nameOf, type Row } from './rows.js';
import type { Answer } from './use-plan.js';

export function Ranking({ answer: { ranking, rows } }: { readonly answer: Answer }): VNode {
  const [shown, more] = usePaging(ranking.length);
  const title = useRef<HTMLHeadingElement>(null);

  const line = (ranked: RankingRow): VNode => {
    const { number, verdict, arrival, appears } = ranked;
    const name = nameOf({ name: ranked.name ?? undefined }, number);
    return (
      <tr key={number}>
        <th scope='row'>{name}</th>
        <td>
          {verdict && <Swatch verdict={verdict} />}
          {verdict ?? `appears ${formatClock(appears)}`}
        </td>
        <td>{arrival !== null && formatClock(arrival, { seconds: false })}</td>
        <td>
          <Button
            label={`Remove ${name}`}
            icon='bin'
            look='bare'
            onPress={() => {
              // The button is about to go, and would take the keyboard's place with it.
              title.current?.focus({ preventScroll: true });
              ignoreRestOfDoubleClick();
              remove(rows[number - 1]);
            }}
          />
        </td>
      </tr>
    );
  };

  return (
    <section class='card stack' aria-labelledby='ranking-title'>
      <h2 ref={title} id='ranking-title' tabindex={-1}>Ranking</h2>
      <p class='small muted'>
        Each monster that is there when you set off is judged here as if it were the only one. Those
        that appear later come last.
      </p>
      <table class='goals ranking'>
        <thead>
          <tr>
            <th scope='col'>Monster</th>
            <th scope='col'>Verdict</th>
            <th scope='col'>Arrival</th>
            <th scope='col'>
              <span class='unseen'>Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>{ranking.slice(0, shown).map(line)}</tbody>
      </table>
      {more}
      {shown >= ranking.length && rows.length > ranking.length && (
        <p class='small muted'>These are the best {ranking.length.toLocaleString('en')}.</p>
      )}
    </section>
  );
}

/** It goes by the row itself, because the ranking in view may be of the list as it just was. */
function remove(row: Row | undefined): void {
  const index = row ? lists.current.indexOf(row) : -1;
  if (index >= 0) lists.edit(lists.current.toSpliced(index, 1));
}
