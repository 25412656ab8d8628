import { escapeControls, type Level, type UnknownKey } from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH } from '@proj/slide-geometry/campaign';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ViewProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { messageOf, Notice } from '../ui/notice.js';
import { OpenButton } from '../ui/open-button.js';
import { useTask } from '../ui/task.js';
import { background, levelAddress, loadLevel, numberAt, titleOf } from './levels.js';
import { describeRefusal, describeUnknownKeys } from './messages.js';
import { Picker } from './picker.js';
import { SavedProgress } from './progress.js';
import { Share } from './share.js';
import { Stage } from './stage.js';
import { usePuzzle } from './use-puzzle.js';
import './slide.css';

const PAUSE_BEFORE_NEXT_MILLISECONDS = 1100;

const saved = new SavedProgress(() => localStorage);
/** A level that follows another takes the focus, which went with the old one. */
let hasShownLevel = false;

/** A file that was opened. Its link holds the level, but not what was ignored. */
interface LevelFile {
  readonly link: string;
  readonly unknownKeys: readonly UnknownKey[];
}

export function View({ path }: ViewProps): VNode {
  const place = path.length > 0 ? path : [String(saved.progress.current)];
  const address = place.join('/');
  const number = numberAt(place);
  const loading = useTask((signal) => loadLevel(place, signal), [address]);
  const [file, setFile] = useState<LevelFile>();

  useEffect(() => {
    if (path.length === 0) location.replace(levelAddress(saved.progress.current));
    else if (number) saved.visit(number);
  }, [path.join('/')]);

  if (loading.status === 'done') {
    return (
      <Playing
        key={address}
        address={address}
        level={loading.value}
        number={number}
        unknownKeys={file?.link === location.hash ? file.unknownKeys : []}
        onOpen={(opened) => {
          setFile(opened);
          location.assign(opened.link);
        }}
      />
    );
  }
  if (loading.status === 'running') return <h1 class='unseen'>Loading the level</h1>;
  return (
    <div class='apology'>
      <h1>No level here</h1>
      <p class='muted' role='alert'>{messageOf(loading.error)}</p>
      <a href={levelAddress(saved.progress.current)}>Go to the campaign</a>
    </div>
  );
}

interface PlayingProps {
  readonly address: string;
  readonly level: Level;
  /** A level from a file or a link has none. */
  readonly number: number | undefined;
  readonly unknownKeys: readonly UnknownKey[];
  readonly onOpen: (file: LevelFile) => void;
}

function Playing({ address, level, number, unknownKeys, onOpen }: PlayingProps): VNode {
  const { play, message, setMessage, press, restart, askForHint } = usePuzzle(address, level);
  const [dialog, setDialog] = useState<'levels' | 'share'>();
  const showing = (name?: typeof dialog) => (): void => {
    setDialog(name);
  };
  const isCleared = play.status === 'cleared';
  const title = number ? titleOf(number) : escapeControls(level.name?.trim() || 'Shared level');
  const heading = useRef<HTMLHeadingElement>(null);
  const lifetime = useMemo(() => new AbortController(), []);

  useEffect(() => {
    document.title = `${title} · Slide`;
    if (hasShownLevel && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
    hasShownLevel = true;
    return () => {
      lifetime.abort();
    };
  }, []);

  useEffect(() => {
    if (!isCleared) return undefined;
    if (number) saved.clear(number);
    if (!number || dialog) return undefined;
    const timer = setTimeout(() => {
      location.assign(levelAddress(number + 1));
    }, PAUSE_BEFORE_NEXT_MILLISECONDS);
    return () => {
      clearTimeout(timer);
    };
  }, [isCleared, dialog]);

  const open = (file: File): void => {
    background.run((jobs) => jobs.openFile(file), lifetime.signal).then(({ link, unknownKeys }) => {
      if (!link.ok) {
        setMessage(describeRefusal(file, link.error.message, unknownKeys));
        return;
      }
      restart();
      onOpen({ link: link.value, unknownKeys });
    }, (error: unknown) => {
      setMessage(describeRefusal(file, messageOf(error)));
    });
  };

  return (
    <>
      <div class='row spread'>
        <h1 class='title' ref={heading} tabindex={-1}>
          {title}
          {number && number <= CAMPAIGN_LENGTH && (
            <span class='muted'>{` of ${CAMPAIGN_LENGTH}`}</span>
          )}
        </h1>
        <div class='row toolbar'>
          <Button
            label='Hint'
            icon='bulb'
            isDisabled={play.status !== 'playing'}
            onPress={askForHint}
          />
          <Button label='Restart' icon='restart' onPress={restart} />
          <Button label='Levels' icon='grid' onPress={showing('levels')} />
          <OpenButton label='Open' onOpen={open} />
          <Button label='Share' icon='share' onPress={showing('share')} />
        </div>
      </div>
      {unknownKeys.length > 0 && <Notice tone='hint' text={describeUnknownKeys(unknownKeys)} />}
      <div class='card slide-card'>
        <Stage play={play} marked={message.marked} onPress={press} />
        <Notice {...message} text={escapeControls(message.text)} />
      </div>
      {!number && (
        <p class='small'>
          <a href={levelAddress(saved.progress.current)}>Go to the campaign</a>
        </p>
      )}
      {saved.trouble && <Notice tone='bad' text={saved.trouble} />}
      {dialog === 'levels' && <Picker progress={saved.progress} onClose={showing()} />}
      {dialog === 'share' && <Share level={level} onClose={showing()} />}
    </>
  );
}
