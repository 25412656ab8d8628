import { type Color, COLORS } from '@proj/fish-core';
import {
  type Game,
  type GameEvent,
  type GameRecord,
  replay,
  startGame,
  step,
  type Turn,
  turnOf,
} from '@proj/fish-referee';
import { useMemo } from 'preact/hooks';
import { useObserved } from '../ui/observable.js';
import { type Task, useTask } from '../ui/task.js';
import { type Choice, isMove, think } from './computer.js';
import { atEnd, games, type SavedGame } from './games.js';
import { type Seat, seatOf } from './seats.js';

/** What a person is asked for. Only the first answer counts. */
export interface Request {
  readonly kind: 'place' | 'move';
  readonly answer: (choice: Choice) => void;
}

export interface GameInView extends SavedGame {
  /** The game after `index` events. */
  readonly shown: Game;
  /** Whether the record is of a finished game, whichever moment is in view. */
  readonly isOver: boolean;
  readonly request: Request | undefined;
  /** The turn that no person takes, if one is due. */
  readonly automatic: Task<void>;
}

/** The current game. It goes on only while its last moment is in view, and it is not paused. */
export function useGame(): GameInView {
  useObserved(games);
  const saved = games.current;
  const { record, index, isPaused } = saved;
  const moments = useMemo(() => [...replay(record)], [record]);
  const shown = moments[index] ?? startGame(record);
  const turn = index === record.events.length && !isPaused ? turnOf(shown) : undefined;
  const seat = turn && seatIn(record, turn.color);

  const play = (event: GameEvent): void => {
    if (games.current === saved) games.edit(atEnd(step(shown, event).record));
  };
  const automatic = useTask(async (signal) => {
    if (turn?.kind === 'skip') play({ kind: 'skip', color: turn.color });
    else if (turn && seat && seat !== 'person') {
      const choice = await think(seat, turn.kind, shown.state, signal);
      if (!signal.aborted) play(eventOf(turn, choice));
    }
  }, [saved]);

  const request: Request | undefined = turn && turn.kind !== 'skip' && seat === 'person'
    ? {
      kind: turn.kind,
      answer: (choice) => {
        play(eventOf(turn, choice));
      },
    }
    : undefined;
  return { ...saved, shown, isOver: !turnOf(moments.at(-1) ?? shown), request, automatic };
}

/** The game as it was after this many events. */
export function cutAt(record: GameRecord, index: number): SavedGame {
  return atEnd({ ...record, events: record.events.slice(0, index) });
}

/** The game as it was before a person's last turn, unless none has had one. */
export function undone(record: GameRecord): SavedGame | undefined {
  const index = record.events.findLastIndex(({ kind, color }) =>
    (kind === 'place' || kind === 'move') && seatIn(record, color) === 'person'
  );
  return index < 0 ? undefined : cutAt(record, index);
}

function seatIn({ players }: GameRecord, color: Color): Seat {
  return seatOf(players[COLORS.indexOf(color)] ?? '');
}

function eventOf({ color }: Turn, choice: Choice): GameEvent {
  return isMove(choice)
    ? { kind: 'move', color, move: choice }
    : { kind: 'place', color, position: choice };
}
