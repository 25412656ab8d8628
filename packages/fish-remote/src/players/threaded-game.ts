import { COLORS, type GameRecord, type Move } from '@proj/fish-core';
import type { SingleGameParticipant } from '@proj/fish-referee';
import { setTimeout as sleep } from 'node:timers/promises';
import { ChoiceList } from './choices.js';
import type { Seat } from './worker.js';
import { startInThread, Thread } from './thread.js';

/** How late the referee may learn of a choice, unless it ends the game. */
const POLL_MILLISECONDS = 10;

/**
 * A game of built-in players, which one thread plays from start to end. To wake a thread for each
 * turn costs as much as a short turn does. The referee still asks for each choice and keeps the time,
 * but the answer is mostly there already. After an elimination, each player goes on in its own thread.
 */
export class ThreadedGame {
  private readonly seats: Seat[] = [];
  private play: { readonly choices: ChoiceList; readonly ended: Promise<unknown> } | undefined;
  private thread: Thread | undefined;
  private asked = 0;
  /** Where the game starts. The thread plays only while this is set. */
  record: GameRecord | undefined;

  participant(seat: Seat): SingleGameParticipant {
    let alone: Promise<SingleGameParticipant> | undefined;
    const goOnAlone = (
      signal: AbortSignal,
    ): Promise<SingleGameParticipant> => (alone ??= startInThread(seat, signal));
    return {
      playingAs: (color, signal) => {
        this.seats[COLORS.indexOf(color)] = seat;
        signal.addEventListener('abort', this.abandon);
      },
      place: async (state, signal) =>
        (await this.next())?.[0] ?? (await goOnAlone(signal)).place(state, signal),
      move: async (state, moves, signal) =>
        await this.next() ?? (await goOnAlone(signal)).move(state, moves, signal),
      close: async () => {
        await this.play?.ended;
        (await alone)?.close?.();
      },
    };
  }

  private async next(): Promise<Move | undefined> {
    if (!this.record) return undefined;
    const { choices, ended } = this.play ??= this.start(this.record);
    const index = this.asked++;
    while (this.thread && choices.length <= index) {
      await Promise.race([ended, sleep(POLL_MILLISECONDS)]);
    }
    return index < choices.length ? choices.at(index) : undefined;
  }

  private start(record: GameRecord): NonNullable<typeof this.play> {
    const choices = ChoiceList.forGame(record);
    this.thread = Thread.take();
    const ended = this.thread.ask({
      kind: 'game',
      record,
      seats: this.seats,
      choices: choices.memory,
    })
      // A player that failed does so again in its own thread, where the referee sees whose fault it is.
      .then(this.release, this.release);
    return { choices, ended };
  }

  private readonly abandon = (): void => {
    this.record = undefined;
    this.release();
  };

  private readonly release = (): void => {
    this.thread?.release();
    this.thread = undefined;
  };
}
