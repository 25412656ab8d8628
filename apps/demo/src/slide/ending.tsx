import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog.js';
import { levelAddress, titleOf } from './levels.js';
import { CAMPAIGN, levelsLeft, nextEndless } from './progress.js';

/** Whether this is the campaign's last level, or the only one that is left. */
export function endsCampaign(number: number | undefined): boolean {
  const left = levelsLeft();
  return number === CAMPAIGN.length || (left.length === 1 && left[0] === number);
}

export function Ending({ onClose }: { readonly onClose: () => void }): VNode {
  const left = levelsLeft();
  const isComplete = left.length === 0;
  return (
    <Dialog
      title={isComplete ? 'You have finished the campaign' : 'That was the last level'}
      onClose={onClose}
    >
      <p class='tally' aria-hidden='true'>{CAMPAIGN.length - left.length} / {CAMPAIGN.length}</p>
      <p>
        {isComplete
          ? `Every rod of all ${CAMPAIGN.length} levels is free. Well played!`
          : `You have ${left.length} still to clear.`}{' '}
        Endless goes on from here, with a new level each time.
      </p>
      {[...left.slice(0, 1), nextEndless()].map((number) => (
        <a key={number} class='button primary' href={levelAddress(number)} onClick={onClose}>
          Play {titleOf(number)}
        </a>
      ))}
    </Dialog>
  );
}
