import { raise, requireWhole, unwrap } from '@proj/common/fish';
import { applyMove, whyNotMove } from '../move.js';
import {
  type Color,
  COLORS,
  newGame,
  penguinsPerPlayer,
  removePlayer,
  type State,
} from '../state.js';
import { parseState } from '../json/parse.js';
import { placePenguin } from '../placement.js';
import { formatOf, type GameEvent, type GameRecord, type Setup } from './record.js';

/** A game at one moment, as plain data. */
export interface Game {
  /** The position now. */
  readonly state: State;
  /** How it came about. */
  readonly record: GameRecord;
}

/** What is due next in a game. */
export interface Turn {
  /** A player that is stuck is due to be skipped. */
  readonly kind: 'place' | 'move' | 'skip';
  /** Whose turn it is. */
  readonly color: Color;
}

/**
 * Returns a game in which nothing has happened yet. Throws a `FishError` unless there are two to
 * four players, and a valid board with room for their penguins or an `opening` in their colours.
 */
export function startGame(setup: Setup): Game {
  const { players, board, rules, opening } = setup;
  // A record must open again, so it may hold only what a parser accepts.
  const parsed = unwrap(parseState({ players: opening?.players ?? [], board, rules }));
  if (opening) requireSeatColors(parsed, players.length);
  const state = opening ? parsed : newGame(parsed.board, players.length, parsed.rules);
  return {
    state,
    record: {
      format: formatOf(setup),
      players: [...players],
      board: state.board,
      ...(state.rules === 'classic' && { rules: state.rules }),
      ...(opening && { opening: { players: state.players } }),
      events: [],
    },
  };
}

function requireSeatColors({ players }: State, seats: number): void {
  requireWhole('players', seats, 2, COLORS.length);
  const colors = COLORS.slice(0, seats);
  if (players.length === seats && players.every(({ color }) => colors.includes(color))) return;
  raise('no-such-player', `expected one player of each of ${colors.join(', ')}`);
}

/** Returns what is due next, or `undefined` if the game is over. */
export function turnOf({ state, record }: Game): Turn | undefined {
  const [player] = state.players;
  if (!player) return undefined;
  const { color, places } = player;
  // Turns go round, so once the first player has all its penguins, everyone has.
  const isPlacing = !record.opening && places.length < penguinsPerPlayer(record.players.length);
  if (isPlacing) return { kind: 'place', color };
  const noSkip = whyNotMove(state, false);
  if (!noSkip) return { kind: 'skip', color };
  return noSkip.code === 'must-move' ? { kind: 'move', color } : undefined;
}

/**
 * Returns the game after an event. Throws a `FishError` if the event is illegal or is not due.
 * Anyone may be eliminated, in turn or not.
 *
 * @example
 * ```ts
 * import { classicBoard, startGame, step, turnOf } from '@proj/fish-core';
 *
 * const game = startGame({ players: ['ann', 'bo'], board: classicBoard(1) });
 * const next = step(game, { kind: 'place', color: 'red', position: [0, 0] });
 * console.log(turnOf(next)); // => { kind: 'place', color: 'white' }
 * ```
 */
export function step(game: Game, event: GameEvent): Game {
  requireDue(game, event);
  const { state, record } = game;
  return {
    state: stateAfter(state, event),
    record: { ...record, events: [...record.events, event] },
  };
}

export function requireDue(game: Game, event: GameEvent): void {
  const turn = turnOf(game);
  if (!turn) raise('game-over', 'the game is over');
  if (event.kind !== 'eliminate' && (event.kind !== turn.kind || event.color !== turn.color)) {
    raise('out-of-turn', `${event.color} may not ${event.kind}: ${turn.color} is to ${turn.kind}`);
  }
}

export function stateAfter(state: State, event: GameEvent): State {
  switch (event.kind) {
    case 'place':
      return placePenguin(state, event.position);
    case 'move':
      return applyMove(state, event.move);
    case 'skip':
      return applyMove(state, false);
    case 'eliminate':
      return removePlayer(state, event.color);
  }
}
