import { COLORS, type Fault, type GameResult, startGame } from '@proj/fish-core';
import { Channel, closingOnAbort } from '../participants/channel.js';
import { type Observer, Observers } from '../participants/observers.js';
import type { Participant } from '../participants/participant.js';
import { requireTimeLimit } from '../participants/time-limit.js';
import { type GameNotice, Referee } from '../game/referee.js';
import { seat } from './seating.js';
import type { Failure, TournamentNotice, TournamentOptions, TournamentResult } from './types.js';

/**
 * Runs a knock-out for participants listed youngest first, and resolves to its result. The games of
 * a round run at once. It rejects with a `FishError` if an option is wrong or a board is too small.
 *
 * @example
 * ```ts
 * import { classicBoard } from '@proj/fish-core';
 * import { playTournament } from '@proj/fish-referee';
 * import { standardStrategy } from '@proj/fish-strategy';
 *
 * const players = [1, 2, 1, 3, 1].map((depth) => standardStrategy({ depth }));
 * const { status, rounds } = await playTournament(players, { board: classicBoard(1) });
 * console.log(status, rounds); // => finished 2
 * ```
 */
export async function playTournament(
  participants: readonly Participant[],
  options: TournamentOptions,
): Promise<TournamentResult> {
  return new Tournament(participants, options).run();
}

interface Entrant {
  readonly player: number;
  readonly participant: Participant;
}

/** Three players need nine tiles, and two or four need eight. */
const NEEDIEST_COUNT = 3;

class Tournament {
  private readonly entrants: readonly Entrant[];
  private readonly options: TournamentOptions;
  private readonly observers: Observers<TournamentNotice>;
  private readonly failures = new Map<number, Failure>();
  private rounds = 0;

  constructor(participants: readonly Participant[], options: TournamentOptions) {
    const { board, rules, timeLimit, observers } = options;
    requireTimeLimit(timeLimit);
    if (typeof board !== 'function') {
      startGame({
        players: Array<string>(participants.length > 2 ? NEEDIEST_COUNT : 2).fill(''),
        board,
        rules,
      });
    }
    this.entrants = participants.map((participant, player) => ({ player, participant }));
    this.options = options;
    this.observers = new Observers(observers);
  }

  async run(): Promise<TournamentResult> {
    let winners: readonly Entrant[] | undefined;
    let result: TournamentResult;
    try {
      winners = await this.knockOut();
    } finally {
      result = await this.announce(winners);
    }
    return result;
  }

  /** The winners, unless it is aborted. */
  private async knockOut(): Promise<readonly Entrant[] | undefined> {
    const { signal } = this.options;
    await this.tellAll(({ participant }, callSignal) => participant.start?.(callSignal));
    let left = this.inGoodStanding(this.entrants);
    while (left.length >= 2 && !signal?.aborted) {
      const tables = seat(left);
      const winners = await this.playRound(tables);
      // Winners come from the last round's, so the same number means the same players.
      const isRepeat = this.rounds > 1 && winners.length === left.length;
      left = winners;
      if (tables.length === 1 || isRepeat) break;
    }
    return signal?.aborted ? undefined : left;
  }

  private async playRound(tables: readonly Entrant[][]): Promise<Entrant[]> {
    const { board, rules, timeLimit, signal, observers } = this.options;
    const games = tables.map((table, index) => ({
      table,
      referee: new Referee(table.map(({ participant }) => participant), {
        board: typeof board === 'function' ? board() : board,
        rules,
        timeLimit,
        observers: observers && [this.relay(index + 1)],
      }),
    }));
    this.observers.tell({ kind: 'round', round: ++this.rounds, games: tables.map(playersOf) });
    const winners = await closingOnAbort(
      games.flatMap(({ referee }) => referee.channels),
      signal,
      () =>
        Promise.all(
          games.map(async ({ table, referee }, index) =>
            this.report(table, index + 1, await referee.run())
          ),
        ),
    );
    return winners.flat();
  }

  private relay(game: number): Observer<GameNotice> {
    return (step) => {
      if (step.kind !== 'end') {
        this.observers.tell({ kind: 'step', round: this.rounds, game, step });
      }
    };
  }

  /** Takes note of a game's result, and returns its winners. */
  private report(table: readonly Entrant[], game: number, result: GameResult): Entrant[] {
    for (const { color, ...fault } of result.eliminated) {
      const entrant = table[COLORS.indexOf(color)];
      if (entrant) this.fail(entrant, fault);
    }
    this.observers.tell({
      kind: 'game',
      round: this.rounds,
      game,
      players: playersOf(table),
      result,
    });
    return result.winners.flatMap((color) => table[COLORS.indexOf(color)] ?? []);
  }

  private async announce(finalists: readonly Entrant[] | undefined): Promise<TournamentResult> {
    const winners = new Set(finalists);
    await this.tellAll((entrant, signal) =>
      entrant.participant.end?.(winners.has(entrant), signal)
    );
    const result: TournamentResult = {
      status: finalists ? 'finished' : 'unfinished',
      winners: playersOf(this.inGoodStanding([...winners])),
      failed: [...this.failures.values()].sort((a, b) => a.player - b.player),
      rounds: this.rounds,
    };
    this.observers.tell({ kind: 'end', result });
    return result;
  }

  /** Calls everyone at once. After an abort the calls are still made, but not waited for. */
  private async tellAll(say: (entrant: Entrant, signal: AbortSignal) => unknown): Promise<void> {
    const calls = this.inGoodStanding(this.entrants).map((entrant) => {
      const channel = new Channel(this.options.timeLimit);
      const done = channel.tell((signal) => say(entrant, signal)).then((fault) => {
        if (!fault) return;
        channel.close();
        this.fail(entrant, fault);
      });
      return { channel, done };
    });
    await closingOnAbort(
      calls.map(({ channel }) => channel),
      this.options.signal,
      () => Promise.all(calls.map(({ done }) => done)),
    );
  }

  private fail({ player }: Entrant, fault: Fault): void {
    this.failures.set(player, { player, ...fault });
    this.observers.tell({ kind: 'failed', player, ...fault });
  }

  private inGoodStanding(entrants: readonly Entrant[]): Entrant[] {
    return entrants.filter(({ player }) => !this.failures.has(player));
  }
}

function playersOf(entrants: readonly Entrant[]): number[] {
  return entrants.map(({ player }) => player);
}
