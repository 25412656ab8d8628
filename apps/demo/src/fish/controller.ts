import { COLORS, type Move, type Position } from '@proj/fish-core';
import {
  type Game,
  type GameRecord,
  type Participant,
  playGame,
  replay,
  startGame,
  step,
  turnOf,
} from '@proj/fish-referee';
import { seatOf } from './seats.js';
import { computerPlayer } from './computer.js';

/** How a person answers the referee's call. Only the first answer counts. */
export type Request = { readonly kind: 'place'; readonly answer: (position: Position) => void } | {
  readonly kind: 'move';
  readonly answer: (move: Move) => void;
};

/** A game at the page, with its history. The referee runs while its last moment is in view. */
export class GameController {
  /** The game at its start, and after each event. */
  moments: Game[] = [];
  shown: Game;
  isPaused = false;
  /** There only while the referee waits for a person. */
  request: Request | undefined;
  private onChange: (() => void) | undefined;
  private refereeing = new AbortController();

  constructor(record: GameRecord) {
    this.shown = startGame(record);
    this.load(record);
  }

  get index(): number {
    return this.shown.record.events.length;
  }

  get latest(): Game {
    return this.moments.at(-1) ?? this.shown;
  }

  /** The number of events to keep if a person takes back a turn, unless none has had one. */
  get undoIndex(): number | undefined {
    const { players, events } = this.shown.record;
    const index = events.findLastIndex(({ kind, color }) =>
      (kind === 'place' || kind === 'move')
      && seatOf(players[COLORS.indexOf(color)] ?? '') === 'person'
    );
    return index < 0 ? undefined : index;
  }

  /** Play goes on only while someone watches. */
  watch(onChange: (() => void) | undefined): void {
    this.onChange = onChange;
    this.show(this.index);
  }

  load(record: GameRecord): void {
    this.moments = [...replay(record)];
    this.playFrom(record.events.length);
  }

  /** Forgets what came after this moment. */
  playFrom(index: number): void {
    this.moments = this.moments.slice(0, index + 1);
    this.isPaused = false;
    this.show(index);
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.show(this.index);
  }

  /** Cancels any thinking, and shows the game after this many events. */
  show(index: number): void {
    this.refereeing.abort();
    this.request = undefined;
    this.shown = this.moments[index] ?? this.latest;
    if (this.onChange && this.shown === this.latest && !this.isPaused && turnOf(this.shown)) {
      this.referee();
    }
    this.onChange?.();
  }

  private referee(): void {
    const { signal } = this.refereeing = new AbortController();
    const { record } = this.shown;
    const participants = record.players.map(seatOf).map((seat) =>
      seat === 'person' ? this.person() : computerPlayer(seat)
    );
    playGame(participants, {
      record,
      signal,
      observers: [(notice) => {
        if (signal.aborted || notice.kind === 'start' || notice.kind === 'end') return;
        // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the rest is the event
        const { state, ...event } = notice;
        this.shown = step(this.shown, event);
        this.moments.push(this.shown);
        this.onChange?.();
      }],
    }).catch(reportError);
  }

  private person(): Participant {
    const ask = <T>(toRequest: (answer: (choice: T) => void) => Request): Promise<T> =>
      new Promise((resolve) => {
        const request = this.request = toRequest((choice) => {
          if (this.request === request) this.request = undefined;
          resolve(choice);
        });
        this.onChange?.();
      });
    return {
      place: () => ask<Position>((answer) => ({ kind: 'place', answer })),
      move: () => ask<Move>((answer) => ({ kind: 'move', answer })),
    };
  }
}
