import { CAMPAIGN_LENGTH } from '@proj/slide-geometry/campaign';
import type { VNode } from 'preact';
import { classes } from '../ui/classes.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { levelAddress, titleOf } from './levels.js';
import type { Progress } from './progress.js';

interface PickerProps {
  readonly progress: Progress;
  readonly onClose: () => void;
}

export function Picker({ progress: { current, cleared }, onClose }: PickerProps): VNode {
  const campaign = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);
  const done = campaign.filter((number) => cleared.includes(number));
  const nextEndless = Math.max(CAMPAIGN_LENGTH, cleared.at(-1) ?? 0) + 1;
  return (
    <Dialog title={`Levels: ${done.length} of ${CAMPAIGN_LENGTH} cleared`} onClose={onClose}>
      <ol class='level-list'>
        {campaign.map((number) => (
          <li key={number}>
            <a
              class={classes('button', { cleared: done.includes(number) })}
              href={levelAddress(number)}
              aria-label={titleOf(number) + (done.includes(number) ? ', cleared' : '')}
              aria-current={number === current}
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
        <a href={levelAddress(nextEndless)} onClick={onClose}>Play {titleOf(nextEndless)}</a>
      </p>
    </Dialog>
  );
}
