import {
  type Action,
  fishAt,
  type Move,
  type Player,
  type Rules,
  samePosition,
  whyNotMove,
} from '@proj/fish-core';
import { raise } from '@proj/fish-core/problems';
import type { GameEvent, GameRecord } from '../records/record.js';
import { copyBoard, copyPosition, HOLE } from './copies.js';
import { type Game, requireDue, stateAfter } from './game.js';

/**
 * A game that events change in place. `step` copies the board and the events, which over a whole
 * game costs the square of its length.
 */
export class MutableGame implements Game {
  readonly state: {
    players: readonly Player[];
    readonly board: number[][];
    readonly rules?: Rules;
  };
  readonly record: Omit<GameRecord, 'events'> & { readonly events: GameEvent[] };

  constructor({ state, record }: Game) {
    this.state = { ...state, board: copyBoard(state.board) };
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
    this.state.board[from[0]]?.fill(HOLE, from[1], from[1] + 1);
    return {
      color,
      score: score + fish,
      places: places.map((place) => (samePosition(place, from) ? copyPosition(to) : place)),
    };
  }
}
