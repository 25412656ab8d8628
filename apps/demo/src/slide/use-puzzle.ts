import { type Hint, type Level, type Play, settle, startPlay } from '@proj/slide-geometry';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../ui/notice.js';
import { background } from './levels.js';
import { LivePlay } from './live-play.js';
import { describeEvents, describeHint, instructionsFor, type PlayMessage } from './messages.js';

export interface Puzzle {
  readonly play: Play;
  readonly message: PlayMessage;
  readonly setMessage: (message: PlayMessage) => void;
  readonly press: (id: string) => void;
  readonly restart: () => void;
  readonly askForHint: () => void;
}

/** Long enough to see what touched. */
const FREEZE_MILLISECONDS = 2200;

/** The level as it was left, so that Back finds it so. */
let lastPlayed: { readonly address: string; readonly play: Play } | undefined;

/** One level being played. It starts again by itself after a collision. */
export function usePuzzle(address: string, level: Level): Puzzle {
  const [message, setMessage] = useState(() => instructionsFor(level));
  const [shownPlay, setShownPlay] = useState<Play>();
  const hintRequest = useRef<AbortController>(null);
  const live = useMemo(
    () =>
      new LivePlay(lastPlayed?.address === address ? lastPlayed.play : startPlay(level), {
        onPlay: setShownPlay,
        onEvents: (events) => {
          setMessage((old) => describeEvents(events) ?? old);
        },
      }),
    [level],
  );
  const play = shownPlay ?? live.play;

  useEffect(() => () => {
    live.stop();
    const atRest = settle(live.play).play;
    lastPlayed = atRest.status === 'playing' ? { address, play: atRest } : undefined;
    hintRequest.current?.abort();
  }, [live]);

  useEffect(() => {
    if (play.status !== 'collision') return undefined;
    const timer = setTimeout(() => {
      live.restart();
      setMessage({ text: 'The level has started again. Try another order.' });
    }, FREEZE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
    };
  }, [play.status]);

  return {
    play,
    message,
    setMessage,
    press: (id) => {
      hintRequest.current?.abort();
      live.click(id);
    },
    restart: () => {
      hintRequest.current?.abort();
      live.restart();
      setMessage(instructionsFor(level));
    },
    askForHint: () => {
      hintRequest.current?.abort();
      const atRest = settle(live.play).play;
      if (atRest.status !== 'playing') {
        setMessage({ tone: 'hint', text: 'Wait until the rods have stopped.' });
        return;
      }
      const { signal } = hintRequest.current = new AbortController();
      setMessage({ text: 'Looking for a hint…' });
      background.run<Hint>((jobs) => jobs.hint(atRest), signal).then((hint) => {
        setMessage(describeHint(hint, level));
      }, (error: unknown) => {
        if (!signal.aborted) setMessage({ tone: 'bad', text: messageOf(error) });
      });
    },
  };
}
