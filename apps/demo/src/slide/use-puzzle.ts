import { type Hint, type Level, type Play, settle, startPlay } from '@proj/slide-geometry';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../ui/notice.js';
import { background } from './levels.js';
import { LivePlay } from './live-play.js';
import { type News, newsOf, newsOfHint, welcome } from './news.js';

export interface Puzzle {
  readonly play: Play;
  readonly news: News;
  readonly tell: (news: News) => void;
  readonly press: (id: string) => void;
  readonly restart: () => void;
  readonly askForHint: () => void;
}

/** Long enough to see what touched. */
const FREEZE_MILLISECONDS = 2200;

/** The level as it was left, so that Back finds it so. */
let left: { readonly address: string; readonly play: Play } | undefined;

/** One level being played. It starts again by itself after a collision. */
export function usePuzzle(address: string, level: Level): Puzzle {
  const [news, tell] = useState(() => welcome(level));
  const [shown, show] = useState<Play>();
  const hinting = useRef<AbortController>(null);
  const live = useMemo(
    () =>
      new LivePlay(left?.address === address ? left.play : startPlay(level), {
        onPlay: show,
        onEvents: (events) => {
          tell((old) => newsOf(events) ?? old);
        },
      }),
    [level],
  );
  const play = shown ?? live.play;

  useEffect(() => () => {
    live.stop();
    const atRest = settle(live.play).play;
    left = atRest.status === 'playing' ? { address, play: atRest } : undefined;
    hinting.current?.abort();
  }, [live]);

  useEffect(() => {
    if (play.status !== 'collision') return undefined;
    const timer = setTimeout(() => {
      live.restart();
      tell({ text: 'The level has started again. Try another order.' });
    }, FREEZE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
    };
  }, [play.status]);

  return {
    play,
    news,
    tell,
    press: (id) => {
      hinting.current?.abort();
      live.click(id);
    },
    restart: () => {
      hinting.current?.abort();
      live.restart();
      tell(welcome(level));
    },
    askForHint: () => {
      hinting.current?.abort();
      const atRest = settle(live.play).play;
      if (atRest.status !== 'playing') {
        tell({ tone: 'hint', text: 'Wait until the rods have stopped.' });
        return;
      }
      const { signal } = hinting.current = new AbortController();
      tell({ text: 'Looking for a hint…' });
      background.run<Hint>((jobs) => jobs.hint(atRest), signal).then((hint) => {
        tell(newsOfHint(hint, level));
      }, (error: unknown) => {
        if (!signal.aborted) tell({ tone: 'bad', text: messageOf(error) });
      });
    },
  };
}
