import { raise } from '@proj/common/fish';
import { type Action, type Move, whyNotMove } from '../move.js';
import { fishAt } from '../board.js';
import type { Player, Rules } from '../state.js';
import { samePosition } from '../position.js';
import type { GameEvent, GameRecord } from './record.js';
import { type Game, requireDue, stateAfter } from './game.js';

/**
 * A game that events change in place. `step` copies the board and the events, which over a whole
 * game costs the square of its length.
 */
export class MutableGame implements Game {
  /** The position now. */
  readonly state: {
    players: readonly Player[];
    readonly board: number[][];
    readonly rules?: Rules;
  };
  /** How it came about. */
  readonly record: Omit<GameRecord, 'events'> & { readonly events: GameEvent[] };

  /** Goes on from a copy of this game. */
  constructor({ state, record }: Game) {
    this.state = { ...state, board: state.board.map((row) => row.slice()) };
    this.record = { ...record, events: [...record.events] };
  }

  /** Accepts and refuses what `step` does. */
  apply(event: GameEvent): void {
    requireDue(this, event);
    if (event.kind === 'move') this.act(event.move);
    else if (event.kind === 'skip') this.act(false);
    // A game has only a few of the other events, and they leave the board as it is.
    else this.state.players = stateAfter(this.state, event).players;
    this.record.events.push(event);
  }

  private act(action: Action): void {
    const illegal = whyNotMove(this.state, action);
    if (illegal) raise(illegal.code, illegal.message);
    const { players } = this.state;
    const moved = players.slice(0, 1).map((mover) => (action ? this.slide(mover, action) : mover));
    this.state.players = [...players.slice(1), ...moved];
  }

  /** Takes the tile that the penguin leaves, and returns the mover with its fish. */
  private slide({ color, score, places }: Player, [from, to]: Move): Player {
    const fish = fishAt(this.state.board, from);
    this.state.board[from[0]]?.fill(0, from[1], from[1] + 1);
    return {
      color,
      score: score + fish,
      places: places.map((place) => (samePosition(place, from) ? [to[0], to[1]] : place)),
    };
  }
}
