import {
  applyMove,
  type Color,
  FishError,
  type Move,
  newGame,
  parseState,
  penguinsPerPlayer,
  placePenguin,
  removePlayer,
  type State,
  whyNotMove,
} from '@proj/fish-core';
import { FORMAT, type GameEvent, type GameRecord, type Setup } from '../records/record.js';

/** A game at one moment, as plain data. */
export interface Game {
  readonly state: State;
  readonly record: GameRecord;
}

export interface Turn {
  readonly kind: 'place' | 'move' | 'skip';
  readonly color: Color;
}

/** Throws unless there are two to four players, and room for their penguins. */
export function startGame({ players, board, rules }: Setup): Game {
  // A record must open again, so it may hold only what a parser accepts.
  const parsed = parseState({ players: [], board, rules });
  if (!parsed.ok) throw new FishError(parsed.error);
  const state = newGame(parsed.value.board, players.length, parsed.value.rules);
  return {
    state,
    record: {
      format: FORMAT,
      players: [...players],
      board: state.board,
      ...(rules && { rules }),
      events: [],
    },
  };
}

/** What is due next, or `undefined` if the game is over. */
export function turnOf({ state, record }: Game): Turn | undefined {
  const [player] = state.players;
  if (!player) return undefined;
  const { color, places } = player;
  // Turns go round, so once the first player has all its penguins, everyone has.
  if (places.length < penguinsPerPlayer(record.players.length)) return { kind: 'place', color };
  const noSkip = whyNotMove(state, false);
  if (!noSkip) return { kind: 'skip', color };
  return noSkip.code === 'must-move' ? { kind: 'move', color } : undefined;
}

/** The game after an event. Throws if it is illegal. Anyone may be eliminated, in turn or not. */
export function step(game: Game, event: GameEvent): Game {
  const turn = turnOf(game);
  if (!turn) throw new FishError({ code: 'game-over', path: [], message: 'the game is over' });
  if (event.kind !== 'eliminate' && (event.kind !== turn.kind || event.color !== turn.color)) {
    const message = `${event.color} may not ${event.kind}: ${turn.color} is to ${turn.kind}`;
    throw new FishError({ code: 'out-of-turn', path: [], message });
  }
  const { state, record } = game;
  return {
    state: stateAfter(state, event),
    record: { ...record, events: [...record.events, event] },
  };
}

function stateAfter(state: State, event: GameEvent): State {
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

/** The others' moves since this player's last. None before its first, or after an elimination. */
export function movesSince({ record: { events } }: Game, color: Color): Move[] {
  const last = events.findLastIndex((event) => event.color === color || event.kind === 'eliminate');
  if (events[last]?.kind !== 'move') return [];
  return events.slice(last + 1).flatMap((event) => (event.kind === 'move' ? [event.move] : []));
}
