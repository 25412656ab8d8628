import { type BoardRecipe, COLORS, deriveSeed, makeBoard, type Rules } from '@proj/fish-core';
import { raise, requireWhole } from '@proj/fish-core/problems';
import { playGame } from '../game/referee.js';
import type { GameResult } from '../game/result.js';
import { LONGEST_BUSY_MILLISECONDS, nextTurn } from '../participants/event-loop.js';
import type { Participant } from '../participants/participant.js';
import { requireTimeLimit } from '../participants/time-limit.js';
import { enter, type ParticipantFactory } from './entrant.js';
import { fingerprint } from './fingerprint.js';
import { type MatchGame, type MatchStatistics, matchStatistics } from './statistics.js';

/** A participant that plays every game of a match, or a function that makes one for each game. */
export type MatchPlayer = Participant | ParticipantFactory;

/** How to play a match. */
export interface MatchOptions {
  /** 100 by default. It is rounded up, so that every board is played from every seat. */
  readonly games?: number;
  /** How the boards are made: `'classic'` by default. */
  readonly board?: BoardRecipe;
  /** The course rules by default. */
  readonly rules?: Rules;
  /** Decides the boards, and the seeds that factories are given: 1 by default. */
  readonly seed?: number;
  /** The players' names in the records. By default each has its own `name`, or is `player N`. */
  readonly names?: readonly string[];
  /** In milliseconds, for each call. None by default. */
  readonly timeLimit?: number;
  /** How many games run at once: 1 by default. More helps players in other threads or processes. */
  readonly concurrency?: number;
  /** Ends the match at once, as `unfinished`. The games that were finished still count. */
  readonly signal?: AbortSignal;
  /** Called as each game ends. If it throws, the match ends with that error. */
  readonly onGame?: (
    game: PlayedGame,
    progress: { readonly played: number; readonly planned: number },
  ) => void;
}

/** A finished game of a match. */
export interface PlayedGame extends MatchGame {
  /** Its number, from 0. With the seed, that decides its board, its seating and its players' seeds. */
  readonly index: number;
  /** How it ended, with its record. */
  readonly result: GameResult;
}

/** How a match ended. */
export interface MatchResult extends MatchStatistics {
  /** A match that was aborted is unfinished. */
  readonly status: 'finished' | 'unfinished';
  /** How many games the whole match has. */
  readonly planned: number;
  /** How many games were exactly like an earlier one. Any at all make the intervals too narrow. */
  readonly repeats: number;
}

/**
 * Plays a match between two to four players, with every board played from every seat, and resolves
 * to its statistics. A player that misbehaves forfeits that game only. The same seed repeats a match
 * exactly, at any concurrency, if the players depend on nothing else. It rejects with a `FishError`,
 * before any game, if the count of players or an option is wrong.
 *
 * @example
 * ```ts
 * import { playMatch } from '@proj/fish-referee';
 * import { greedyStrategy, randomStrategy } from '@proj/fish-strategy';
 *
 * const match = await playMatch([greedyStrategy(), ({ seed }) => randomStrategy({ seed })], {
 *   games: 10,
 *   rules: 'classic',
 * });
 * console.log(match.games, match.players[0]?.forfeits); // => 10 0
 * ```
 */
export async function playMatch(
  players: readonly MatchPlayer[],
  options: MatchOptions = {},
): Promise<MatchResult> {
  return new Match(players, options).run();
}

class Match {
  private readonly planned: number;
  private readonly played: (MatchGame & { readonly index: number })[] = [];
  private readonly fingerprints = new Set<number>();
  /** One for each game in progress. */
  private readonly running = new Set<AbortController>();
  private isStopped = false;
  private nextIndex = 0;

  constructor(
    private readonly players: readonly MatchPlayer[],
    private readonly options: MatchOptions,
  ) {
    const { games = 100, concurrency = 1, timeLimit } = options;
    if (players.length < 2 || players.length > COLORS.length) {
      raise('out-of-range', `a match needs two to four players, got ${players.length}`);
    }
    requireWhole('games', games, 1);
    requireWhole('concurrency', concurrency, 1);
    requireTimeLimit(timeLimit);
    this.planned = players.length * Math.ceil(games / players.length);
  }

  async run(): Promise<MatchResult> {
    const { concurrency = 1, signal } = this.options;
    const stop = (): void => {
      this.isStopped = true;
      for (const game of this.running) game.abort();
    };
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    const workers = Array.from({ length: Math.min(concurrency, this.planned) }, () => this.work());
    try {
      await Promise.all(workers);
    } finally {
      signal?.removeEventListener('abort', stop);
      // After an error, the other games must let go of their players too.
      stop();
      await Promise.allSettled(workers);
    }

    // In a fixed order, because the sum of shared points depends on it in the last digit.
    const games = this.played.sort((a, b) => a.index - b.index);
    return {
      ...matchStatistics(this.players.length, games),
      status: games.length === this.planned ? 'finished' : 'unfinished',
      planned: this.planned,
      repeats: games.length - this.fingerprints.size,
    };
  }

  /** Plays one game after another, until none is left. */
  private async work(): Promise<void> {
    let lastRest = performance.now();
    while (this.nextIndex < this.planned && !this.isStopped) {
      const game = new AbortController();
      this.running.add(game);
      try {
        await this.play(this.nextIndex++, game.signal);
      } catch (error) {
        // A factory may well throw when it is aborted.
        if (!game.signal.aborted) throw error;
      }
      this.running.delete(game);
      if (performance.now() - lastRest < LONGEST_BUSY_MILLISECONDS) continue;
      await nextTurn();
      lastRest = performance.now();
    }
  }

  private async play(index: number, signal: AbortSignal): Promise<void> {
    const { board: recipe = 'classic', seed = 1, names, rules, timeLimit } = this.options;
    const count = this.players.length;
    const boardSeed = deriveSeed(seed, Math.floor(index / count));
    const board = makeBoard(recipe, { seed: boardSeed, players: count, rules });
    const seats = rotate([...this.players.entries()], index);

    const entering = seats.map(([number, player]) => {
      const name = names?.[number] ?? nameOf(player) ?? `player ${number + 1}`;
      return enter(player, name, { seed: deriveSeed(seed, index * count + number), signal });
    });
    let result: GameResult | undefined;
    try {
      const participants = (await Promise.all(entering)).map(({ participant }) => participant);
      result = await playGame(participants, { board, rules, timeLimit, signal });
      if (result.status === 'unfinished') return;
      this.count({ index, seating: seats.map(([number]) => number), result });
    } finally {
      await Promise.allSettled(
        entering.map(async (entrant, seat) => (await entrant).leave(hasWon(result, seat))),
      );
    }
  }

  private count(game: PlayedGame): void {
    const { record, ...result } = game.result;
    this.fingerprints.add(fingerprint(record));
    const played = this.played.push({ ...game, result });
    this.options.onGame?.(game, { played, planned: this.planned });
  }
}

function rotate<T>(items: readonly T[], steps: number): T[] {
  const first = steps % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** A function's own name says nothing about the players that it makes. */
function nameOf(player: MatchPlayer): string | undefined {
  return typeof player === 'function' ? undefined : player.name;
}

/** It is `undefined` unless that seat played the game to its end. */
function hasWon(result: GameResult | undefined, seat: number): boolean | undefined {
  if (result?.status !== 'finished') return undefined;
  const standing = result.ranking.find(({ color }) => color === COLORS[seat]);
  return standing && standing.rank === 1;
}
