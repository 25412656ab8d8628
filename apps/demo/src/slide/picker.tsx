import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../ui/classes.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { focusCell, HEADINGS } from '../ui/keys.js';
import { levelAddress, titleOf } from './levels.js';
import { CAMPAIGN, nextEndless, progress } from './progress.js';

export function Picker({ onClose }: { readonly onClose: () => void }): VNode {
  const { current, cleared } = progress();
  const done = CAMPAIGN.filter((number) => cleared.includes(number));
  const [cursor, setCursor] = useState(Math.min(current, CAMPAIGN.length));
  return (
    <Dialog title={`Levels: ${done.length} of ${CAMPAIGN.length} cleared`} onClose={onClose}>
      <ol
        class='level-list'
        onKeyDown={(event) => {
          const heading = HEADINGS[event.key];
          if (!heading || event.altKey) return;
          event.preventDefault();
          const list = event.currentTarget;
          const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
          focusCell(list, [cursor + heading[0] + columns * heading[1]]);
        }}
      >
        {CAMPAIGN.map((number) => (
          <li key={number}>
            <a
              class={classes('button', { cleared: done.includes(number) })}
              href={levelAddress(number)}
              data-at={number}
              autofocus={number === cursor}
              tabindex={number === cursor ? 0 : -1}
              aria-label={titleOf(number) + (done.includes(number) ? ', cleared' : '')}
              aria-current={number === current}
              onFocus={() => {
                setCursor(number);
              }}
              onClick={onClose}
            >
              {number}
              {done.includes(number) && <Icon name='check' />}
            </a>
          </li>
        ))}
      </ol>
      <p class='small muted'>
        After the campaign, new levels are made without end.{' '}
        <a href={levelAddress(nextEndless())} onClick={onClose}>Play {titleOf(nextEndless())}</a>
      </p>
    </Dialog>
  );
}
