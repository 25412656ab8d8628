import type { BoardRecipe, GameRecord, GameResult, Rules, State } from '@proj/fish-core';
import type { GameNotice } from '../game/referee.js';
import type { Observer } from '../participants/observers.js';
import type { Participant } from '../participants/participant.js';
import type { ParticipantFactory } from './entrant.js';
import type { Fingerprint, MatchGame } from './match-game.js';

/** A participant that plays all of a player's games, or a function that makes one for each game. */
export type MatchPlayer = Participant | ParticipantFactory;

/** What a match and a league have in common: both are a series of numbered games. */
export interface SeriesOptions {
  /** How the boards are made: `'classic'` by default. */
  readonly board?: BoardRecipe;
  /**
   * States to start from, in place of `board`. They are used in turn, each from every seat. Penguins
   * are still placed if a state could have arisen while they were being placed.
   */
  readonly openings?: readonly State[] | Openings;
  /** By default the course rules, or an opening's own. */
  readonly rules?: Rules;
  /** Decides the boards, and the seeds that factories are given: 1 by default. */
  readonly seed?: number;
  /** The players' names in the records. By default each has its own `name`, or is `player N`. */
  readonly names?: readonly string[];
  /** In milliseconds, for each call. None by default. */
  readonly timeLimit?: number;
  /** How many games run at once: 1 by default. More helps players in other threads or processes. */
  readonly concurrency?: number;
  /**
   * Games from an earlier run with the same players and options, though `games` may be raised. They
   * count, and are not played again. An unfinished one is ignored, and so is a second one with the
   * same index.
   */
  readonly resume?: Iterable<SavedGame>;
  /** Plays and counts only this share of the games. */
  readonly shard?: Shard;
  /** Stops at once, as `unfinished`. The games that were finished still count. */
  readonly signal?: AbortSignal;
  /** Called as each game begins, with its record so far. It may return an observer for that game. */
  readonly onStart?: (
    game: SavedGame,
    progress: SeriesProgress,
  ) => Observer<GameNotice> | undefined;
  /**
   * Called for each game that counts, as it ends. If it throws or rejects, the series ends with that
   * error. Games do not wait for a promise that it returns, but the result does.
   */
  readonly onGame?: (game: PlayedGame, progress: SeriesProgress) => unknown;
}

/** A list of states that makes each when it is asked for, so that they need not all be in memory. */
export interface Openings {
  /** How many there are. */
  readonly length: number;
  /** Returns the state with this index, from 0. */
  at(index: number): State | undefined;
}

/** How many games count so far, and how many are planned. */
export interface SeriesProgress {
  /** Resumed games are included. */
  readonly played: number;
  /** As in the result. */
  readonly planned: number;
}

/** One of several shares that together hold each game once. */
export interface Shard {
  /** Which share, from 0. It has the games whose index leaves this remainder. */
  readonly index: number;
  /** How many shares there are. */
  readonly count: number;
}

/** All that must be kept of a game to resume a match or a league. */
export interface SavedGame {
  /** Its number, from 0. */
  readonly index: number;
  /** Its record. */
  readonly record: GameRecord;
}

/** A finished game of a match or a league. */
export interface PlayedGame extends MatchGame {
  /** Its number, from 0. With the seed, that decides its board, its seating and its players' seeds. */
  readonly index: number;
  /** How it ended, with its record. */
  readonly result: GameResult;
  /** Tells the statistics which games are repeats. */
  readonly fingerprint: Fingerprint;
  /** Whether it came from `resume`, and was not played now. */
  readonly isResumed: boolean;
}

/** How far a match or a league got. */
export interface SeriesResult {
  /** One that was aborted is unfinished. */
  readonly status: 'finished' | 'unfinished';
  /** How many games it has in all, or its shard has. */
  readonly planned: number;
}
