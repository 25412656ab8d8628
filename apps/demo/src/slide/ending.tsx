import { Dialog } from '@proj/ui';
import type { VNode } from 'preact';
import { levelsLeft, nextEndless } from './progress.js';
import {
  CIRCUITS,
  levelAddress,
  MAIN,
  type NumberedLevel,
  type Series,
  titleOf,
} from './series.js';

/** Whether this is its campaign's last level, or the only one that is left. */
export function endsCampaign({ series, number }: NumberedLevel): boolean {
  const left = levelsLeft(series);
  return number === series.length || (left.length === 1 && left[0] === number);
}

export function Ending(
  { series, onClose }: { readonly series: Series; readonly onClose: () => void },
): VNode {
  const left = levelsLeft(series).length;
  const next = [series, series === MAIN ? CIRCUITS : MAIN]
    .flatMap((each) => levelsLeft(each).slice(0, 1).map((number) => ({ series: each, number })));
  return (
    <Dialog
      title={left === 0 ? 'You have finished the campaign' : 'That was the last level'}
      onClose={onClose}
    >
      <p class='tally' aria-hidden='true'>{series.length - left} / {series.length}</p>
      <p>
        {left === 0
          ? `Every rod of all ${series.length} levels is free. Well played!`
          : `You have ${left} still to clear.`}{' '}
        Endless goes on from here, with a new level each time.
      </p>
      {[...next, nextEndless()].map(titled).map(([title, href]) => (
        <a key={href} class='button primary' href={href} onClick={onClose}>Play {title}</a>
      ))}
    </Dialog>
  );
}

function titled(numbered: NumberedLevel): [title: string, href: string] {
  return [titleOf(numbered), levelAddress(numbered)];
}
