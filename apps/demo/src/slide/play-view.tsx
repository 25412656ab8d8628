import { counted } from '@proj/common';
import { escapeControls, formatLevel } from '@proj/slide-geometry';
import { Screen } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ShareDialog } from '../sharing/share-dialog.js';
import { addressOf, type ViewProps } from '../shell/route.js';
import { Ending, endsCampaign } from './ending.js';
import { levelDrafts } from './drafts.js';
import { workers } from './levels.js';
import { LockWarning } from './lock-warning.js';
import { describeBest } from './messages.js';
import { Picker } from './picker.js';
import { PlayToolbar } from './play-toolbar.js';
import { bestAt, currentLevel, recordVisit } from './progress.js';
import {
  CIRCUITS,
  levelAddress,
  MAIN,
  type NumberedLevel,
  numberedLevelAt,
  pathOf,
  titleOf,
} from './series.js';
import type { Puzzle } from './puzzle.js';
import { Stage } from './stage.js';
import { usePuzzle } from './use-puzzle.js';

const PAUSE_BEFORE_NEXT_MILLISECONDS = 1100;

/** The shared level that was last in view, unless a numbered one has been since. */
let sharedPath: readonly string[] | undefined;

export function PlayView({ path: asked }: ViewProps): VNode {
  const path = asked.length > 0 ? asked : sharedPath ?? pathOf(currentLevel());
  const isTrial = path[0] === 'try';
  const { puzzle, message } = usePuzzle(path);
  const [dialog, setDialog] = useState<'levels' | 'share' | 'ending'>();
  const close = (): void => setDialog(undefined);

  useEffect(() => {
    const visited = numberedLevelAt(asked);
    if (asked.length === 0) location.replace(addressOf('slide', ...path));
    else if (visited) recordVisit(visited);
  }, [asked.join('/')]);

  useEffect(() => {
    if (!puzzle) return;
    sharedPath = puzzle.numbered ?? isTrial ? undefined : path;
    if (path[0] === 'shared') levelDrafts().add(puzzle.level);
    document.title = `${nameOf(puzzle)} · Slide`;
  }, [puzzle]);

  const cleared = puzzle?.play.status === 'cleared' ? puzzle.numbered : undefined;
  const isFinale = useMemo(() => puzzle?.numbered && endsCampaign(puzzle.numbered), [puzzle]);
  useNextLevel(isFinale || dialog ? undefined : cleared);
  useEffect(() => {
    if (cleared && isFinale) setDialog('ending');
  }, [cleared]);

  return (
    <Screen
      title={puzzle ? <Title puzzle={puzzle} isTrial={isTrial} /> : 'Slide'}
      // The toolbar outlives each level, and so keeps the keyboard's focus.
      toolbar={<PlayToolbar puzzle={puzzle} isTrial={isTrial} onDialog={setDialog} />}
      message={message}
    >
      {puzzle ? <Stage key={puzzle} puzzle={puzzle} /> : <div class='stage slide-stage' />}
      <Footer puzzle={puzzle} isTrial={isTrial} />
      {dialog === 'levels' && <Picker onClose={close} />}
      {dialog === 'ending' && cleared && <Ending series={cleared.series} onClose={close} />}
      {dialog === 'share' && puzzle && (
        <ShareDialog
          title='level'
          warning={!puzzle.numbered && <LockWarning level={puzzle.level} />}
          makeLink={(page) => workers.run((jobs) => jobs.makeLevelLink(puzzle.level, page))}
          makeFile={() => ({ name: 'slide-level.json', text: `${formatLevel(puzzle.level)}\n` })}
          onClose={close}
        />
      )}
    </Screen>
  );
}

function useNextLevel(cleared: NumberedLevel | undefined): void {
  useEffect(() => {
    if (!cleared) return undefined;
    const { hash } = location;
    const timer = setTimeout(() => {
      // A link may have been followed that has not been drawn yet.
      if (location.hash !== hash) return;
      location.assign(levelAddress({ ...cleared, number: cleared.number + 1 }));
    }, PAUSE_BEFORE_NEXT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [cleared]);
}

function nameOf({ numbered, level }: Puzzle): string {
  return numbered ? titleOf(numbered) : escapeControls(level.name?.trim() || 'Untitled');
}

function Title({ puzzle, isTrial }: { readonly puzzle: Puzzle; readonly isTrial: boolean }): VNode {
  const { numbered } = puzzle;
  return (
    <>
      <span class='level-name'>{nameOf(puzzle)}</span>{' '}
      {numbered && numbered.number <= numbered.series.length && (
        <span class='muted'>of {numbered.series.length}</span>
      )}
      {numbered?.series === CIRCUITS && (
        <>
          {' '}
          <span class='subtitle'>{puzzle.level.name}</span>
        </>
      )}
      {!numbered && <span class='badge'>{isTrial ? 'Your level' : 'Shared level'}</span>}
    </>
  );
}

/** The score, and the ways to the other campaign and to the editor. */
function Footer(
  { puzzle, isTrial }: { readonly puzzle: Puzzle | undefined; readonly isTrial: boolean },
): VNode {
  const numbered = puzzle?.numbered;
  const best = numbered && bestAt(numbered);
  const other = numbered && (numbered.series === MAIN ? CIRCUITS : MAIN);
  return (
    <p class='below-stage level-foot'>
      <span class='muted'>
        {counted(puzzle?.clickCount ?? 0, 'click')}. {best && describeBest(best)}
      </span>
      {!isTrial && (
        <a href={levelAddress(currentLevel(other))}>
          {other ? `Play ${other.title}` : 'Go to the campaign'}
        </a>
      )}
      <a href={addressOf('slide', 'edit')}>{isTrial ? 'Back to the editor' : 'Make a level'}</a>
    </p>
  );
}
