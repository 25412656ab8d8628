import { type Board, type Color, COLORS, FishError, type Rules, type State } from '@proj/fish-core';
import { type Game, movesSince, startGame, step, type Turn, turnOf } from './game.js';
import { judge } from './judge.js';
import { type Answer, Channel, closingOnAbort } from '../participants/channel.js';
import { type Observer, Observers } from '../participants/observers.js';
import type { Participant } from '../participants/participant.js';
import { requireTimeLimit } from '../participants/time-limit.js';
import type { GameEvent, GameRecord } from '../records/record.js';
import { type GameResult, resultOf } from './result.js';

/** The start and each event come with the state that follows. */
export type GameNotice = (({ readonly kind: 'start' } | GameEvent) & { readonly state: State }) | {
  readonly kind: 'end';
  readonly result: GameResult;
};

/** For a new game, or for one that goes on from the end of a record. */
export type GameOptions =
  & ({ readonly board: Board; readonly rules?: Rules; readonly record?: undefined } | {
    readonly record: GameRecord;
    readonly board?: undefined;
    readonly rules?: undefined;
  })
  & {
    /** In milliseconds, for each call. None by default. */
    readonly timeLimit?: number;
    /** Ends the game at once, as `unfinished`. */
    readonly signal?: AbortSignal;
    readonly observers?: readonly Observer<GameNotice>[];
  };

/** Runs a game for participants listed youngest first. No participant can make it fail. */
export async function playGame(
  participants: readonly Participant[],
  options: GameOptions,
): Promise<GameResult> {
  const referee = new Referee(participants, options);
  return closingOnAbort(referee.channels, options.signal, () => referee.run());
}

interface Seat {
  readonly color: Color;
  readonly participant: Participant;
  readonly channel: Channel;
}

export class Referee {
  readonly channels: readonly Channel[];
  private readonly seats: readonly Seat[];
  private readonly observers: Observers<GameNotice>;
  private game: Game;

  constructor(participants: readonly Participant[], options: GameOptions) {
    requireTimeLimit(options.timeLimit);
    this.game = openingOf(participants, options);
    this.observers = new Observers(options.observers);
    this.seats = COLORS.flatMap((color, seat) => {
      const participant = participants[seat];
      return participant ? [{ color, participant, channel: new Channel(options.timeLimit) }] : [];
    });
    this.channels = this.seats.map(({ channel }) => channel);
  }

  /** Plays until the game is over, or the channels are closed. */
  async run(): Promise<GameResult> {
    this.observers.tell({ kind: 'start', state: this.game.state });
    try {
      await this.introduce();
      for (let turn; (turn = turnOf(this.game));) {
        const asked = this.ask(turn);
        // An `await` would interleave thousands of quick games, and their garbage would grow old.
        const answer = asked instanceof Promise ? await asked : asked;
        if (answer.kind === 'closed') break;
        this.apply(
          answer.kind === 'reply'
            ? answer.value
            : { kind: 'eliminate', color: turn.color, ...answer.fault },
        );
      }
      return resultOf(this.game);
    } finally {
      this.observers.tell({ kind: 'end', result: resultOf(this.game) });
    }
  }

  private async introduce(): Promise<void> {
    if (!turnOf(this.game)) return;
    await this.tellEach(({ participant, color }, signal) => participant.playingAs?.(color, signal));
    await this.tellEach(({ participant, color }, signal) => {
      const opponents = this.survivors().map((seat) => seat.color).filter((other) =>
        other !== color
      );
      return participant.playingWith?.(opponents, signal);
    });
  }

  private async tellEach(say: (seat: Seat, signal: AbortSignal) => unknown): Promise<void> {
    for (const seat of this.survivors()) {
      const fault = await seat.channel.tell((signal) => say(seat, signal));
      // In a resumed game, an earlier elimination may have ended it.
      if (fault && turnOf(this.game)) {
        this.apply({ kind: 'eliminate', color: seat.color, ...fault });
      }
    }
  }

  private ask(turn: Turn): Answer<GameEvent> | Promise<Answer<GameEvent>> {
    const { kind, color } = turn;
    if (kind === 'skip') return { kind: 'reply', value: { kind, color } };
    const { participant, channel } = this.seatOf(color);
    const { state } = this.game;
    const copy = structuredClone({ state, moves: movesSince(this.game, color) });
    return channel.call(
      (signal) =>
        kind === 'place'
          ? participant.place(copy.state, signal)
          : participant.move(copy.state, copy.moves, signal),
      (reply) => judge(state, turn, reply),
    );
  }

  private apply(event: GameEvent): void {
    this.game = step(this.game, event);
    if (event.kind === 'eliminate') this.seatOf(event.color).channel.close();
    this.observers.tell({ ...event, state: this.game.state });
  }

  private survivors(): Seat[] {
    return this.seats.filter(({ color }) =>
      this.game.state.players.some((player) => player.color === color)
    );
  }

  private seatOf(color: Color): Seat {
    const seat = this.seats[COLORS.indexOf(color)];
    if (!seat) {
      throw new FishError({ code: 'no-such-player', path: [], message: `${color} has no seat` });
    }
    return seat;
  }
}

function openingOf(
  participants: readonly Participant[],
  { board, rules, record }: GameOptions,
): Game {
  if (!record) {
    const players = participants.map(({ name }, seat) => name ?? `player ${seat + 1}`);
    return startGame({ players, board, rules });
  }
  if (record.players.length !== participants.length) {
    const message =
      `the record has ${record.players.length} players, and ${participants.length} were given`;
    throw new FishError({ code: 'out-of-range', path: [], message });
  }
  return record.events.reduce(step, startGame(record));
}
