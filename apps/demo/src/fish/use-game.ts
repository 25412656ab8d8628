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
import { type Task, useObserved, useTask } from '@proj/ui';
import { useMemo } from 'preact/hooks';
import type { Undoable } from '../sharing/undo-buttons.js';
import { type Choice, isMove } from './choice.js';
import { think } from './computer.js';
import { atEnd, games, type SavedGame } from './games.js';
import { type Seat, seatOf } from './seats.js';

/** What a person is asked for. Only the first answer counts. */
export interface TurnRequest {
  readonly kind: 'place' | 'move';
  readonly answer: (choice: Choice) => void;
}

export interface GameInView extends SavedGame {
  /** The game after `index` events. */
  readonly shown: Game;
  /** Whether the record is of a finished game, whichever moment is in view. */
  readonly isOver: boolean;
  readonly request: TurnRequest | undefined;
  /** The turn that no person takes, if one is due. */
  readonly automatic: Task<void>;
}

/** The current game. It goes on only while its last moment is in view. A person's turn ends a pause. */
export function useGame(): GameInView {
  useObserved(games);
  const saved = games.current;
  const { record, index, isPaused } = saved;
  const moments = useMemo(() => [...replay(record)], [record]);
  const shown = moments[index] ?? startGame(record);
  const turn = index === record.events.length ? turnOf(shown) : undefined;
  const seat = turn && seatIn(record, turn.color);

  const play = (event: GameEvent): void => {
    if (games.current === saved) games.edit(atEnd(step(shown, event).record));
  };
  const automatic = useTask(async (signal) => {
    if (isPaused) return;
    if (turn?.kind === 'skip') play({ kind: 'skip', color: turn.color });
    else if (turn && seat && seat !== 'person') {
      const choice = await think(seat, turn.kind, shown.state, signal);
      if (!signal.aborted) play(eventOf(turn, choice));
    }
  }, [saved]);

  const request: TurnRequest | undefined = turn && turn.kind !== 'skip' && seat === 'person'
    ? {
      kind: turn.kind,
      answer: (choice) => play(eventOf(turn, choice)),
    }
    : undefined;
  return { ...saved, shown, isOver: !turnOf(moments.at(-1) ?? shown), request, automatic };
}

/** The game as it was after this many events. */
export function cutAt(record: GameRecord, index: number): SavedGame {
  return atEnd({ ...record, events: record.events.slice(0, index) });
}

/**
 * Undo goes to before a person's last turn. The longer game stays under Recent, and Redo follows it
 * to a person's next turn, so it outlasts a reload.
 */
export function undoOf({ record, index }: SavedGame): Undoable {
  const isPersons = ({ kind, color }: GameEvent): boolean =>
    (kind === 'place' || kind === 'move') && seatIn(record, color) === 'person';
  const longer = games.continuations()[0]?.work.record;
  const { length } = record.events;
  const last = record.events.findLastIndex(isPersons);
  const canUndo = index === length && last >= 0;
  const canRedo = index === length && longer !== undefined;
  return {
    canUndo,
    canRedo,
    undo: () => {
      if (canUndo) games.edit(cutAt(record, last));
    },
    redo: () => {
      if (!canRedo) return;
      const next = longer.events.findIndex((event, at) => at > length && isPersons(event));
      games.edit(cutAt(longer, next < 0 ? longer.events.length : next));
    },
  };
}

function seatIn({ players }: GameRecord, color: Color): Seat {
  return seatOf(players[COLORS.indexOf(color)] ?? '');
}

function eventOf({ color }: Turn, choice: Choice): GameEvent {
  return isMove(choice)
    ? { kind: 'move', color, move: choice }
    : { kind: 'place', color, position: choice };
}
