import { raise, requireWhole } from '@proj/common/fish';
import {
  COLORS,
  formatRecord,
  gameAfter,
  type GameRecord,
  type GameResult,
  resultOf,
} from '@proj/fish-core';
import { playGame } from '../game/referee.js';
import { LONGEST_BUSY_MILLISECONDS, nextTurn } from '../participants/event-loop.js';
import { requireTimeLimit } from '../participants/time-limit.js';
import { enter } from './entrant.js';
import type { MatchGame } from './match-game.js';
import type {
  MatchPlayer,
  PlayedGame,
  SavedGame,
  SeriesOptions,
  SeriesProgress,
  SeriesResult,
  Shard,
} from './options.js';
import { fingerprintOf } from './repeats.js';
import { type Fixture, type Format, Schedule } from './schedule.js';

/** Is given each game in the order of their numbers, and says whether that was the last one needed. */
type StoppingRule = (game: MatchGame) => boolean;

interface Outcome extends SeriesResult {
  /** In the order of their numbers, because a sum of shared points depends on it in the last digit. */
  readonly games: readonly MatchGame[];
}

/** Plays the games of a match or a league. */
export function playSeries(
  players: readonly MatchPlayer[],
  format: Format,
  options: SeriesOptions,
  isLast?: StoppingRule,
): Promise<Outcome> {
  const stranger = players.findIndex((player: unknown) => !isPlayer(player));
  if (stranger >= 0) {
    raise('wrong-shape', 'expected a participant, or a function that makes one', [
      'players',
      stranger,
    ]);
  }
  return new Series(players, new Schedule(players, format, options), options, isLast).run();
}

class Series {
  private readonly shard: Shard;
  private readonly planned: number;
  /** Without their records, which would fill the memory. */
  private readonly counted = new Map<number, MatchGame>();
  /** Under a stopping rule, the finished games that wait for an earlier one. */
  private readonly waiting = new Map<number, PlayedGame>();
  /** One for each game in progress. */
  private readonly running = new Set<AbortController>();
  /** Settles once every promise from `onGame` has resolved, or one has rejected. */
  private reports: Promise<unknown> = Promise.resolve();
  private isDecided = false;
  private isStopped = false;
  private nextIndex: number;

  constructor(
    private readonly players: readonly MatchPlayer[],
    private readonly schedule: Schedule,
    private readonly options: SeriesOptions,
    private readonly isLast: StoppingRule | undefined,
  ) {
    const { concurrency = 1, shard = { index: 0, count: 1 }, timeLimit } = options;
    requireWhole('concurrency', concurrency, 1);
    requireWhole('shard', shard.count, 1);
    requireWhole('shard', shard.index, 0, shard.count - 1);
    requireTimeLimit(timeLimit);
    this.shard = shard;
    this.nextIndex = shard.index;
    this.planned = Math.floor((schedule.length - shard.index + shard.count - 1) / shard.count);
  }

  async run(): Promise<Outcome> {
    const { concurrency = 1, resume = [], signal } = this.options;
    for (const game of resume) this.restore(game);
    if (signal?.aborted || this.isDecided) this.stop();
    signal?.addEventListener('abort', this.stop);
    const workers = Array.from({ length: Math.min(concurrency, this.planned) }, () => this.work());
    try {
      await Promise.all(workers);
      await this.reports;
    } finally {
      signal?.removeEventListener('abort', this.stop);
      // After an error, the other games must let go of their players too.
      this.stop();
      await Promise.allSettled(workers);
    }

    const games = [...this.counted].sort(([a], [b]) => a - b).map(([, game]) => game);
    return {
      games,
      status: this.isDecided || games.length === this.planned ? 'finished' : 'unfinished',
      planned: this.planned,
    };
  }

  private readonly stop = (): void => {
    this.isStopped = true;
    for (const game of this.running) game.abort();
  };

  private restore({ index, record }: SavedGame): void {
    const { length } = this.schedule;
    if (index >= length) {
      raise('wrong-shape', `game ${index + 1} is past the ${length} that are planned`, ['resume']);
    }
    const fixture = Number.isInteger(index) && index >= 0 ? this.schedule.at(index) : undefined;
    if (!fixture || !beginsAs(record, fixture.record)) {
      raise('wrong-shape', `game ${index + 1} was played with other settings`, ['resume']);
    }
    if (index % this.shard.count !== this.shard.index || this.has(index)) return;
    const result = resultOf(gameAfter(record));
    if (result.status === 'finished') this.finish(fixture, { index, result, isResumed: true });
  }

  private has(index: number): boolean {
    return this.counted.has(index) || this.waiting.has(index);
  }

  /** Plays one game after another, until none is left. */
  private async work(): Promise<void> {
    // Begun early, so that games which wait for their players anyway lose no time to it.
    let rest = { since: performance.now(), taken: nextTurn() };
    while (this.nextIndex < this.schedule.length && !this.isStopped) {
      const index = this.nextIndex;
      this.nextIndex += this.shard.count;
      if (this.has(index)) continue;
      const game = new AbortController();
      this.running.add(game);
      try {
        await this.play(index, game.signal);
      } catch (error) {
        // A factory may well throw when it is aborted.
        if (!game.signal.aborted) throw error;
      }
      this.running.delete(game);
      if (this.isDecided) this.stop();
      if (performance.now() - rest.since < LONGEST_BUSY_MILLISECONDS) continue;
      await rest.taken;
      rest = { since: performance.now(), taken: nextTurn() };
    }
  }

  private async play(index: number, signal: AbortSignal): Promise<void> {
    const { timeLimit, onStart } = this.options;
    const fixture = this.schedule.at(index);
    const { seats, record } = fixture;
    const entering = seats.map(({ player, seed }) =>
      enter(this.players[player] ?? raise('no-such-player', `player ${player + 1} is missing`), {
        index,
        seed,
        signal,
      })
    );
    let result: GameResult | undefined;
    try {
      const participants = (await Promise.all(entering)).map(({ participant }) => participant);
      const observer = onStart?.({ index, record }, this.progress());
      const observers = observer && [observer];
      result = await playGame(participants, { record, timeLimit, signal, observers });
      if (result.status === 'unfinished') return;
      this.finish(fixture, { index, result, isResumed: false });
    } finally {
      await Promise.allSettled(
        entering.map(async (entrant, seat) => (await entrant).leave(hasWon(result, seat))),
      );
    }
  }

  private finish(fixture: Fixture, ending: Omit<PlayedGame, 'seating' | 'fingerprint'>): void {
    const seating = fixture.seats.map(({ player }) => player);
    const fingerprint = fingerprintOf(seating, ending.result.record, fixture.record.events.length);
    const game = { ...ending, seating, fingerprint };
    if (!this.isLast) {
      this.count(game);
      return;
    }
    // The order in which games end depends on the machine, and the verdict must not.
    this.waiting.set(game.index, game);
    for (let next; !this.isDecided && (next = this.waiting.get(this.counted.size));) {
      this.waiting.delete(next.index);
      this.count(next);
      this.isDecided = this.isLast(next);
    }
  }

  private count(game: PlayedGame): void {
    const { index, seating, fingerprint, result: { winners, ranking, eliminated } } = game;
    this.counted.set(index, { seating, fingerprint, result: { winners, ranking, eliminated } });
    const report = this.options.onGame?.(game, this.progress());
    this.reports = Promise.all([this.reports, report]).then(() => undefined);
    this.reports.catch(this.stop);
  }

  private progress(): SeriesProgress {
    return { played: this.counted.size, planned: this.planned };
  }
}

function isPlayer(value: unknown): boolean {
  return typeof value === 'function'
    || (typeof value === 'object' && value !== null && 'move' in value);
}

function beginsAs(record: GameRecord, start: GameRecord): boolean {
  const events = record.events.slice(0, start.events.length);
  return formatRecord({ ...record, events }) === formatRecord(start);
}

/** It is `undefined` unless that seat played the game to its end. */
function hasWon(result: GameResult | undefined, seat: number): boolean | undefined {
  if (result?.status !== 'finished') return undefined;
  const standing = result.ranking.find(({ color }) => color === COLORS[seat]);
  return standing && standing.rank === 1;
}
