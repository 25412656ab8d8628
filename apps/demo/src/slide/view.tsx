import { escapeControls, formatLevel } from '@proj/slide-geometry';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { OpenButton } from '../sharing/open-button.js';
import { ShareDialog } from '../sharing/share-dialog.js';
import { addressOf, type ViewProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Screen } from '../ui/screen.js';
import { Ending, endsCampaign } from './ending.js';
import { background, levelAddress, linkToFile, numberAt, titleOf } from './levels.js';
import { Picker } from './picker.js';
import { CAMPAIGN, progress, recordVisit } from './progress.js';
import type { Puzzle } from './puzzle.js';
import { Stage } from './stage.js';
import { usePuzzle } from './use-puzzle.js';
import './slide.css';

const PAUSE_BEFORE_NEXT_MILLISECONDS = 1100;

/** The shared level that was last in view, unless a numbered one has been since. */
let sharedPath: readonly string[] | undefined;

export function View({ path }: ViewProps): VNode {
  const place = path.length > 0 ? path : sharedPath ?? [String(progress().current)];
  const { puzzle, message } = usePuzzle(place);
  const [dialog, setDialog] = useState<'levels' | 'share' | 'ending'>();
  const showing = (name?: typeof dialog) => (): void => {
    setDialog(name);
  };

  useEffect(() => {
    const number = numberAt(path);
    if (path.length === 0) location.replace(addressOf('slide', ...place));
    else if (number) recordVisit(number);
  }, [path.join('/')]);

  useEffect(() => {
    if (!puzzle) return;
    sharedPath = puzzle.number ? undefined : place;
    document.title = `${nameOf(puzzle)} · Slide`;
  }, [puzzle]);

  const cleared = puzzle?.play.status === 'cleared' ? puzzle.number : undefined;
  const isFinale = useMemo(() => endsCampaign(puzzle?.number), [puzzle]);
  const next = cleared && !isFinale && !dialog ? cleared + 1 : undefined;
  useEffect(() => {
    if (cleared && isFinale) setDialog('ending');
  }, [cleared]);
  useEffect(() => {
    if (!next) return undefined;
    const timer = setTimeout(() => {
      location.assign(levelAddress(next));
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
        onOpen={async (file) => {
          const link = await linkToFile(file);
          if (link === location.hash) puzzle?.restart();
          location.assign(link);
        }}
      />
      <Button label='Share' icon='share' isDisabled={!puzzle} onPress={showing('share')} />
    </>
  );

  return (
    <Screen
      title={puzzle ? <Title puzzle={puzzle} /> : 'Slide'}
      toolbar={toolbar}
      message={message}
    >
      {puzzle
        ? (
          <Stage
            key={puzzle}
            play={puzzle.play}
            marked={puzzle.message.marked}
            onPress={(id) => {
              puzzle.press(id);
            }}
          />
        )
        : <div class='stage slide-stage' />}
      {!numberAt(place) && (
        <p class='below-stage small'>
          <a href={levelAddress(progress().current)}>Go to the campaign</a>
        </p>
      )}
      {dialog === 'levels' && <Picker onClose={showing()} />}
      {dialog === 'ending' && <Ending onClose={showing()} />}
      {dialog === 'share' && puzzle && (
        <ShareDialog
          title='level'
          makeLink={(page) => background.run((jobs) => jobs.makeLevelLink(puzzle.level, page))}
          makeFile={() => ({ name: 'slide-level.json', text: `${formatLevel(puzzle.level)}\n` })}
          onClose={showing()}
        />
      )}
    </Screen>
  );
}

function nameOf({ number, level }: Puzzle): string {
  return number ? titleOf(number) : escapeControls(level.name?.trim() || 'Untitled');
}

function Title({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { number } = puzzle;
  return (
    <>
      <span class='level-name'>{nameOf(puzzle)}</span>{' '}
      {number && number <= CAMPAIGN.length && <span class='muted'>of {CAMPAIGN.length}</span>}
      {!number && <span class='badge'>Shared level</span>}
    </>
  );
}
