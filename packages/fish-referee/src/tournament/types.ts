import type { Board, Fault, GameResult, Rules } from '@proj/fish-core';
import type { GameNotice } from '../game/referee.js';
import type { Observer } from '../participants/observers.js';

/** How to run a tournament. */
export interface TournamentOptions {
  /** The board of every game, or a function that makes one for each. */
  readonly board: Board | (() => Board);
  /** The course rules by default. */
  readonly rules?: Rules;
  /** In milliseconds, for each call. None by default. */
  readonly timeLimit?: number;
  /** Ends the tournament at once, as `unfinished`. */
  readonly signal?: AbortSignal;
  /** They are told of each round, game, step and failure, and of the end. */
  readonly observers?: readonly Observer<TournamentNotice>[];
}

/** A participant that misbehaved in a tournament, and how. */
export interface Failure extends Fault {
  /** Its index among the participants. */
  readonly player: number;
}

/** How a tournament ended. Each player is given as its index among the participants. */
export interface TournamentResult {
  /** A tournament that was aborted is unfinished, and has no winners. */
  readonly status: 'finished' | 'unfinished';
  /** Youngest first. */
  readonly winners: readonly number[];
  /** Those who misbehaved in a game, or failed `start` or `end`. Youngest first. */
  readonly failed: readonly Failure[];
  /** How many rounds were begun. */
  readonly rounds: number;
}

/** What a tournament's observers are told. Rounds, and the games of a round, count from 1. */
export type TournamentNotice =
  | {
    readonly kind: 'round';
    readonly round: number;
    readonly games: readonly (readonly number[])[];
  }
  | {
    readonly kind: 'game';
    readonly round: number;
    readonly game: number;
    readonly players: readonly number[];
    readonly result: GameResult;
  }
  /** A game's start, or one of its events. */
  | {
    readonly kind: 'step';
    readonly round: number;
    readonly game: number;
    readonly step: Exclude<GameNotice, { kind: 'end' }>;
  }
  | ({ readonly kind: 'failed' } & Failure)
  | { readonly kind: 'end'; readonly result: TournamentResult };
