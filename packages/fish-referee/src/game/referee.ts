import { raise } from '@proj/common/fish';
import {
  type Board,
  type Color,
  COLORS,
  type Game,
  gameAfter,
  type GameEvent,
  type GameRecord,
  type GameResult,
  type Move,
  resultOf,
  type Rules,
  startGame,
  type State,
  type Turn,
  turnOf,
  withPhase,
} from '@proj/fish-core';
import { MutableGame } from '@proj/fish-core/mutable';
import { copyMove, copyState, ReusedBoard } from './copies.js';
import { judge } from './judge.js';
import { type Answer, Channel, closingOnAbort } from '../participants/channel.js';
import { type Observer, Observers } from '../participants/observers.js';
import type { Participant } from '../participants/participant.js';
import { requireTimeLimit } from '../participants/time-limit.js';

/** What a game's observers are told. The start and each event come with the state that follows. */
export type GameNotice = (({ readonly kind: 'start' } | GameEvent) & { readonly state: State }) | {
  readonly kind: 'end';
  readonly result: GameResult;
};

/** How to play a new game, or one that goes on from the end of a record. */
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
    /** They are told of the start, of each event, and of the end. */
    readonly observers?: readonly Observer<GameNotice>[];
    /**
     * Hands a participant the same `board` at every call, brought up to date, so that a turn costs
     * the same on any size of board. Each has its own, and so still cannot change the game. Use it
     * for participants that neither write on a board nor keep an old one. Off by default.
     */
    readonly reuseBoards?: boolean;
  };

/**
 * Runs one game for two to four participants, listed youngest first, and resolves to its result. A
 * participant that misbehaves is eliminated, so none can make the game fail. It rejects with a
 * `FishError`, before anyone is called, if the count, the board or an option is wrong.
 *
 * @example
 * ```ts
 * import { classicBoard } from '@proj/fish-core';
 * import { playGame } from '@proj/fish-referee';
 * import { greedyStrategy } from '@proj/fish-strategy';
 *
 * const cheat = { ...greedyStrategy(), move: () => false as const };
 * const { winners, eliminated } = await playGame([cheat, greedyStrategy()], { board: classicBoard(1) });
 * console.log(winners, eliminated[0]?.reason); // => [ 'white' ] illegal-action
 * ```
 */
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
  readonly reusedBoard: ReusedBoard | undefined;
}

export class Referee {
  readonly channels: readonly Channel[];
  private readonly seats: readonly Seat[];
  private readonly observers: Observers<GameNotice>;
  private readonly game: MutableGame;

  constructor(participants: readonly Participant[], options: GameOptions) {
    requireTimeLimit(options.timeLimit);
    this.game = new MutableGame(openingOf(participants, options));
    this.observers = new Observers(options.observers);
    this.seats = COLORS.flatMap((color, seat) => {
      const participant = participants[seat];
      if (!participant) return [];
      const reusedBoard = options.reuseBoards ? new ReusedBoard(this.game) : undefined;
      return [{ color, participant, channel: new Channel(options.timeLimit), reusedBoard }];
    });
    this.channels = this.seats.map(({ channel }) => channel);
  }

  /** Plays until the game is over, or the channels are closed. */
  async run(): Promise<GameResult> {
    this.announce({ kind: 'start' });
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
    const { participant, channel, reusedBoard } = this.seatOf(color);
    const { state } = this.game;
    const copy = copyState(state, reusedBoard?.update());
    const moves = movesSince(this.game).map(copyMove);
    return channel.call(
      (signal) =>
        kind === 'place'
          ? participant.place(withPhase(copy, 'placing'), signal)
          : participant.move(withPhase(copy, 'moving'), moves, signal),
      (reply) => judge(state, turn, reply),
    );
  }

  private apply(event: GameEvent): void {
    this.game.apply(event);
    if (event.kind === 'eliminate') this.seatOf(event.color).channel.close();
    this.announce(event);
  }

  private announce(event: GameEvent | { readonly kind: 'start' }): void {
    this.observers.tellEach(() => ({
      ...structuredClone(event),
      state: copyState(this.game.state),
    }));
  }

  private survivors(): Seat[] {
    return this.seats.filter(({ color }) =>
      this.game.state.players.some((player) => player.color === color)
    );
  }

  private seatOf(color: Color): Seat {
    return this.seats[COLORS.indexOf(color)] ?? raise('no-such-player', `${color} has no seat`);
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
  const [recorded, given] = [record.players.length, participants.length];
  if (recorded !== given) {
    raise('out-of-range', `the record has ${recorded} players, and ${given} were given`);
  }
  return gameAfter(record);
}

/**
 * The opponents' moves since the first player's last move. Some players follow them down a game tree
 * of their own, so there is one for each opponent, or else there are none.
 */
function movesSince({ state, record: { events } }: Game): Move[] {
  const lastRound = events.slice(-state.players.length);
  const moves = lastRound.flatMap((event) => (event.kind === 'move' ? [event.move] : []));
  return moves.length === state.players.length ? moves.slice(1) : [];
}
