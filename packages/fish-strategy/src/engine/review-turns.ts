import { jsonLine, shorten } from '@proj/common';
import { raise } from '@proj/common/fish';
import {
  type Color,
  COLORS,
  type GameRecord,
  type Move,
  penguinsPerPlayer,
  type Position,
  startGame,
  type State,
  step,
} from '@proj/fish-core';

/** A placement or a move of a game, as plain data with all that its review needs. */
export interface RecordedTurn {
  /** The number of its event in the record, from 1. */
  readonly turn: number;
  /** Whose turn it was. */
  readonly color: Color;
  /** The state before the turn. */
  readonly state: State;
  /** The move that was made, or the position that was placed on. */
  readonly played: Move | Position;
  /** How many penguins each player of the game places in all. */
  readonly penguins: number;
}

/** One of several games. */
export interface SourcedRecord {
  /** What tells it from the others, such as its file. */
  readonly source: string;
  /** The game. */
  readonly record: GameRecord;
}

/** A game with the turns that were chosen from it, or with their reviews. */
export interface GameTurns<Turn> extends SourcedRecord {
  /** The colours whose turns were chosen: none if the player was not in the game. */
  readonly colors: readonly Color[];
  /** In the order of play. */
  readonly turns: readonly Turn[];
}

const MOST_NAMES_TOLD = 50;
/** A name may be a whole command, which the user will want to copy. */
const LONGEST_NAME_TOLD = 200;

/**
 * Yields each game with its placements and moves, or with only those of the player of that name, in
 * every seat that it has. It takes one game at a time, and searches nothing. If no game has the
 * player, it ends by throwing a `FishError` that lists the names that they do have.
 */
export function* chooseTurns(
  games: Iterable<SourcedRecord>,
  player?: string,
): Generator<GameTurns<RecordedTurn>, void> {
  const wanted = player?.normalize();
  const names = new Set<string>();
  for (const { source, record } of games) {
    const seated = COLORS.slice(0, record.players.length);
    for (const color of seated) names.add(nameOf(record, color));
    const colors = seated.filter((color) =>
      wanted === undefined || nameOf(record, color) === wanted
    );
    const all = colors.length > 0 ? [...turnsOf(record)] : [];
    yield { source, record, colors, turns: all.filter(({ color }) => colors.includes(color)) };
  }
  if (wanted === undefined || names.size === 0 || names.has(wanted)) return;
  raise('no-such-player', `no player is named ${spell(wanted)}; the names are ${list(names)}`);
}

export function* turnsOf(record: GameRecord): Generator<RecordedTurn, void> {
  const penguins = penguinsPerPlayer(record.players.length);
  let game = startGame(record);
  for (const [index, event] of record.events.entries()) {
    const { state } = game;
    game = step(game, event);
    if (event.kind === 'skip' || event.kind === 'eliminate') continue;
    const played = event.kind === 'place' ? event.position : event.move;
    yield { turn: index + 1, color: event.color, state, played, penguins };
  }
}

/** A name is the same whether its accents are stored with their letters or apart, as macOS may. */
export function nameOf({ players }: GameRecord, color: Color): string {
  return players[COLORS.indexOf(color)]?.normalize() ?? '';
}

export function isPlacement(choice: Move | Position): choice is Position {
  return typeof choice[0] === 'number';
}

function list(names: ReadonlySet<string>): string {
  const told = [...names].sort().slice(0, MOST_NAMES_TOLD).map(spell).join(', ');
  return names.size > MOST_NAMES_TOLD ? `${told} and ${names.size - MOST_NAMES_TOLD} more` : told;
}

function spell(name: string): string {
  return jsonLine(shorten(name, LONGEST_NAME_TOLD));
}
