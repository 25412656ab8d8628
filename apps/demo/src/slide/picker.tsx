import { Button, classes, Dialog, focusCell, HEADINGS, Icon } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeBest } from './messages.js';
import { bestAt, currentLevel, levelsLeft, nextEndless, progress } from './progress.js';
import { CIRCUITS, levelAddress, MAIN, numbersOf, type Series, titleOf } from './series.js';

interface PickerProps {
  readonly onClose: () => void;
}

export function Picker({ onClose }: PickerProps): VNode {
  const [series, setSeries] = useState(currentLevel().series);
  const done = series.length - levelsLeft(series).length;
  return (
    <Dialog title={`Levels: ${done} of ${series.length} cleared`} onClose={onClose}>
      <div class='row'>
        {[MAIN, CIRCUITS].map((each) => (
          <Button
            key={each.name}
            label={each.title}
            isPressed={each === series}
            onPress={() => setSeries(each)}
          />
        ))}
      </div>
      <LevelList key={series.name} series={series} onClose={onClose} />
      <p class='small muted'>
        Under a level are your fewest clicks, and the fewest possible. After the campaigns, new
        levels are made without end.{' '}
        <a href={levelAddress(nextEndless())} onClick={onClose}>Play {titleOf(nextEndless())}</a>
      </p>
    </Dialog>
  );
}

function LevelList({ series, onClose }: PickerProps & { readonly series: Series }): VNode {
  const { current, cleared } = progress(series);
  const [cursor, setCursor] = useState(Math.min(current, series.length));

  const link = (number: number): VNode => {
    const numbered = { series, number };
    const best = bestAt(numbered);
    const isCleared = cleared.includes(number);
    return (
      <a
        class={classes('button', { cleared: isCleared })}
        href={levelAddress(numbered)}
        data-at={number}
        autofocus={number === cursor}
        tabindex={number === cursor ? 0 : -1}
        aria-label={titleOf(numbered) + (isCleared ? ', cleared' : '')}
        title={best && describeBest(best)}
        aria-current={number === current}
        onFocus={() => setCursor(number)}
        onClick={onClose}
      >
        {number}
        {best && <small>{best.clicks}{best.possible && `/${best.possible}`}</small>}
        {isCleared && <Icon name='check' />}
      </a>
    );
  };

  return (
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
      {numbersOf(series).map((number) => <li key={number}>{link(number)}</li>)}
    </ol>
  );
}
