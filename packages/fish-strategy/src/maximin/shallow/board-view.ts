import type { Position, State } from '@proj/fish-core';
import { checkedFish } from '../../check-state.js';

/**
 * A tile in doubled coordinates, where a step in each direction adds a constant. The row is in the
 * high bits, so the tie-break compares plain numbers.
 */
export type Square = number;

const ROW_SHIFT = 15;
const ROW = 1 << ROW_SHIFT;

/** The six steps, from the lowest neighbour to the highest. */
export const STEPS = [-2 * ROW, -ROW - 1, -ROW + 1, ROW - 1, ROW + 1, 2 * ROW];

export function positionOf(square: Square): Position {
  return [square >> ROW_SHIFT, columnOf(square)];
}

// Columns count from 1 here, so that a step off the left edge stays in its row.
function squareOf(place: Position): Square {
  return (place[0] << ROW_SHIFT) + 2 * (place[1] + 1) + (place[0] & 1);
}

function columnOf(square: Square): number {
  return ((square & (ROW - 1)) >> 1) - 1;
}

function filterBit(square: Square): number {
  return 1 << (Math.imul(square, 0x9e3779b1) >>> 27);
}

/** Reads the caller's board in place, so that a search costs only the tiles that it looks at. */
export class BoardView {
  /** Where each seat's penguins stood at the start. */
  readonly penguins: Square[][] = [];
  private readonly state: State;
  private readonly taken: Square[] = [];
  /** A one-word Bloom filter of all that was ever taken, which spares most tiles the look-up. */
  private filter = 0;

  constructor(state: State) {
    this.state = state;
    for (const { places } of state.players) {
      const squares = places.map(squareOf);
      for (const square of squares) this.take(square);
      this.penguins.push(squares);
    }
  }

  fish(square: Square): number {
    return checkedFish(this.state, square >> ROW_SHIFT, columnOf(square));
  }

  /** The fish on a free tile, or 0 if a penguin cannot land there. */
  freeFish(square: Square): number {
    return (this.filter & filterBit(square)) !== 0 && this.taken.includes(square)
      ? 0
      : this.fish(square);
  }

  take(square: Square): void {
    this.taken.push(square);
    this.filter |= filterBit(square);
  }

  /** Frees the tile that was taken last. */
  restore(): void {
    this.taken.pop();
  }

  /** Whether one move leads from a penguin's tile to a free one. */
  canSlide(from: Square, to: Square): boolean {
    const down = (to >> ROW_SHIFT) - (from >> ROW_SHIFT);
    const across = (to & (ROW - 1)) - (from & (ROW - 1));
    if (across !== 0 && Math.abs(across) !== Math.abs(down)) return false;
    const step = Math.sign(down) * (across === 0 ? 2 * ROW : ROW) + Math.sign(across);
    let square = from + step;
    while (square !== to && this.freeFish(square) > 0) square += step;
    return square === to;
  }
}
