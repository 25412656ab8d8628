import { escapeControls, formatLevel } from '@proj/slide-geometry';
import { Button, Screen } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { OpenButton } from '../sharing/open-button.js';
import { ShareDialog } from '../sharing/share-dialog.js';
import { addressOf, type ViewProps } from '../shell/route.js';
import { Ending, endsCampaign } from './ending.js';
import { levelDrafts } from './drafts.js';
import { background, linkToFile } from './levels.js';
import { LockWarning } from './lock-warning.js';
import { clickCount, describeBest } from './messages.js';
import { Picker } from './picker.js';
import { bestAt, currentPlace, recordVisit } from './progress.js';
import { CIRCUITS, levelAddress, MAIN, pathOf, placeAt, titleOf } from './series.js';
import { isSoundOn, switchSound } from './sound.js';
import type { Puzzle } from './puzzle.js';
import { Stage } from './stage.js';
import { usePuzzle } from './use-puzzle.js';

const PAUSE_BEFORE_NEXT_MILLISECONDS = 1100;

/** The shared level that was last in view, unless a numbered one has been since. */
let sharedPath: readonly string[] | undefined;

export function PlayView({ path }: ViewProps): VNode {
  const place = path.length > 0 ? path : sharedPath ?? pathOf(currentPlace());
  const isTrial = place[0] === 'try';
  const [hasSound, setHasSound] = useState(isSoundOn);
  const { puzzle, message } = usePuzzle(place);
  const [dialog, setDialog] = useState<'levels' | 'share' | 'ending'>();
  const showing = (name?: typeof dialog) => (): void => {
    setDialog(name);
  };

  useEffect(() => {
    const visited = placeAt(path);
    if (path.length === 0) location.replace(addressOf('slide', ...place));
    else if (visited) recordVisit(visited);
  }, [path.join('/')]);

  useEffect(() => {
    if (!puzzle) return;
    sharedPath = puzzle.place ?? isTrial ? undefined : place;
    if (place[0] === 'shared') levelDrafts().add(puzzle.level);
    document.title = `${nameOf(puzzle)} · Slide`;
  }, [puzzle]);

  const cleared = puzzle?.play.status === 'cleared' ? puzzle.place : undefined;
  const isFinale = useMemo(() => puzzle?.place && endsCampaign(puzzle.place), [puzzle]);
  const next = cleared && !isFinale && !dialog
    ? levelAddress({ ...cleared, number: cleared.number + 1 })
    : undefined;
  useEffect(() => {
    if (cleared && isFinale) setDialog('ending');
  }, [cleared]);
  useEffect(() => {
    if (!next) return undefined;
    const { hash } = location;
    const timer = setTimeout(() => {
      // A link may have been followed that has not been drawn yet.
      if (location.hash === hash) location.assign(next);
    }, PAUSE_BEFORE_NEXT_MILLISECONDS);
    return () => {
      clearTimeout(timer);
    };
  }, [next]);

  // The toolbar outlives each level, and so keeps the keyboard's focus.
  const toolbar = (
    <>
      <Button
        label='Hint'
        icon='bulb'
        isDisabled={puzzle?.play.status !== 'playing'}
        onPress={() => puzzle?.askForHint()}
      />
      <Button
        label='Restart'
        icon='restart'
        isDisabled={!puzzle}
        onPress={() => puzzle?.restart()}
      />
      <Button label='Levels' icon='grid' onPress={showing('levels')} />
      <OpenButton
        onOpen={async (text) => {
          const link = await linkToFile(text);
          if (link === location.hash) puzzle?.restart();
          location.assign(link);
        }}
      />
      <Button
        label='Share'
        icon='share'
        isDisabled={!puzzle}
        onPress={() => {
          if (isTrial) levelDrafts().keep();
          setDialog('share');
        }}
      />
      <Button
        label='Edit'
        icon='pencil'
        onPress={() => {
          if (puzzle && !isTrial) {
            levelDrafts().replace(puzzle.level, { isTemplate: !!puzzle.place });
          }
          location.assign(addressOf('slide', 'edit'));
        }}
      />
      <Button
        label={hasSound ? 'Mute' : 'Sound'}
        icon={hasSound ? 'mute' : 'sound'}
        onPress={() => {
          switchSound(!hasSound);
          setHasSound(!hasSound);
        }}
      />
    </>
  );

  return (
    <Screen
      title={puzzle ? <Title puzzle={puzzle} isTrial={isTrial} /> : 'Slide'}
      toolbar={toolbar}
      message={message}
    >
      {puzzle
        ? (
          <Stage
            key={puzzle}
            play={puzzle.play}
            signalled={puzzle.signalled}
            marked={puzzle.message.marked}
            isBlame={puzzle.message.tone === 'bad'}
            onPress={(id) => {
              puzzle.press(id);
            }}
          />
        )
        : <div class='stage slide-stage' />}
      <Footer puzzle={puzzle} isTrial={isTrial} />
      {dialog === 'levels' && <Picker onClose={showing()} />}
      {dialog === 'ending' && cleared && <Ending series={cleared.series} onClose={showing()} />}
      {dialog === 'share' && puzzle && (
        <ShareDialog
          title='level'
          warning={!puzzle.place && <LockWarning level={puzzle.level} />}
          makeLink={(page) => background.run((jobs) => jobs.makeLevelLink(puzzle.level, page))}
          makeFile={() => ({ name: 'slide-level.json', text: `${formatLevel(puzzle.level)}\n` })}
          onClose={showing()}
        />
      )}
    </Screen>
  );
}

function nameOf({ place, level }: Puzzle): string {
  return place ? titleOf(place) : escapeControls(level.name?.trim() || 'Untitled');
}

function Title({ puzzle, isTrial }: { readonly puzzle: Puzzle; readonly isTrial: boolean }): VNode {
  const { place } = puzzle;
  return (
    <>
      <span class='level-name'>{nameOf(puzzle)}</span>{' '}
      {place && place.number <= place.series.length && (
        <span class='muted'>of {place.series.length}</span>
      )}
      {place?.series === CIRCUITS && (
        <>
          {' '}
          <span class='lesson'>{puzzle.level.name}</span>
        </>
      )}
      {!place && <span class='badge'>{isTrial ? 'Your level' : 'Shared level'}</span>}
    </>
  );
}

/** The score, and the ways to the other campaign and to the editor. */
function Footer(
  { puzzle, isTrial }: { readonly puzzle: Puzzle | undefined; readonly isTrial: boolean },
): VNode {
  const place = puzzle?.place;
  const best = place && bestAt(place);
  const other = place && (place.series === MAIN ? CIRCUITS : MAIN);
  return (
    <p class='below-stage level-foot'>
      <span class='muted'>{clickCount(puzzle?.clickCount ?? 0)}. {best && describeBest(best)}</span>
      {!isTrial && (
        <a href={levelAddress(currentPlace(other))}>
          {other ? `Play ${other.title}` : 'Go to the campaign'}
        </a>
      )}
      <a href={addressOf('slide', 'edit')}>{isTrial ? 'Back to the editor' : 'Make a level'}</a>
    </p>
  );
}
