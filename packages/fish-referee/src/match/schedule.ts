import { attempt, raise, requireWhole, unwrap } from '@proj/common/fish';
import { deriveSeed, type GameRecord, makeBoard, parseState, startGame } from '@proj/fish-core';
import { gameFrom } from './opening.js';
import type { MatchPlayer, SeriesOptions } from './options.js';

/** Who meets whom. In each round, every table plays one board from every seat. */
export interface Format {
  readonly seats: number;
  readonly tables: number;
  /** The least number of games at each table. */
  readonly games: number;
  /** The players at a table, in their seats for its first game of a round. */
  readonly playersAt: (table: number, round: number) => readonly number[];
}

/** A game that is yet to be played. */
export interface Fixture {
  /** Who plays red, white, brown and black, and the seed for its luck. */
  readonly seats: readonly { readonly player: number; readonly seed: number }[];
  readonly record: GameRecord;
}

/**
 * The numbered games of a match or a league. Each depends only on its number and the options, so
 * they can be played in any order and on any machine. Saved games rely on this numbering.
 */
export class Schedule {
  readonly length: number;
  private readonly names: readonly string[];

  /** Throws a `FishError` if any game could not be set up. */
  constructor(
    players: readonly MatchPlayer[],
    private readonly format: Format,
    private readonly options: SeriesOptions,
  ) {
    const { seats, tables, games } = format;
    requireWhole('games', games, 1);
    this.length = tables * seats * Math.ceil(games / seats);
    this.names = players.map((player, number) =>
      options.names?.[number] ?? nameOf(player) ?? `player ${number + 1}`
    );
    this.checkOpenings();
    this.at(0);
  }

  at(index: number): Fixture {
    const { seats: count, tables, playersAt } = this.format;
    const { seed = 1 } = this.options;
    const boardNumber = Math.floor(index / count);
    const round = Math.floor(boardNumber / tables);
    const table = playersAt(boardNumber % tables, round).map((player, place) => ({
      player,
      seed: deriveSeed(seed, index * count + place),
    }));
    const seats = [...table.slice(index % count), ...table.slice(0, index % count)];
    const names = seats.map(({ player }) => this.names[player] ?? '');
    return { seats, record: this.setUp(names, round, deriveSeed(seed, boardNumber)) };
  }

  private setUp(players: readonly string[], round: number, seed: number): GameRecord {
    const { board: recipe = 'classic', openings, rules } = this.options;
    const opening = openings?.at(round % openings.length);
    if (opening) return gameFrom({ ...opening, rules: rules ?? opening.rules }, players).record;
    const board = makeBoard(recipe, { seed, players: players.length, rules });
    return startGame({ players, board, rules }).record;
  }

  private checkOpenings(): void {
    const { openings, board } = this.options;
    if (!openings) return;
    if (board) raise('wrong-shape', 'expected either a board or openings', ['openings']);
    if (openings.length === 0) raise('out-of-range', 'expected at least one state', ['openings']);
    const names = this.names.slice(0, this.format.seats);
    for (let round = 0; round < openings.length; round++) {
      unwrap(parseState(openings.at(round)), ['openings', round]);
      unwrap(attempt(() => this.setUp(names, round, 0)), ['openings', round]);
    }
  }
}

/** A function's own name says nothing about the players that it makes. */
function nameOf(player: MatchPlayer): string | undefined {
  return typeof player === 'function' ? undefined : player.name;
}
