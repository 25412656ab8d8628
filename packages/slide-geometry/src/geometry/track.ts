import { BULGES, type Point, RADIUS, type Rod } from '../level/level.js';
import { type Box, boxOf } from './box.js';
import type { Curve } from './curve.js';
import { distance, dot, minus, moved, unit } from './vector.js';

/** A straight stretch of a rod, or an arc, by its distances from the stop before any sliding. */
export interface Piece {
  readonly near: number;
  readonly far: number;
  /** The way that an arc bulges. */
  readonly side?: Point;
}

export interface Lane {
  readonly pieces: readonly Piece[];
  readonly box: Box;
}

/** A rod, measured along the line that it slides on. */
export interface Track {
  readonly stop: Point;
  /** The unit vector from the stop to the tip. */
  readonly axis: Point;
  readonly length: number;
  /** In order from the stop. */
  readonly pieces: readonly Piece[];
  /** The same pieces by the line that they keep to: the rod's own, or that of arcs on one side. */
  readonly lanes: readonly Lane[];
  /** Holds the rod at every moment of its slide. */
  readonly box: Box;
}

export function trackOf({ stop, tip, arcs }: Rod): Track {
  const axis = unit(minus(tip, stop));
  const length = distance(stop, tip);
  const bends = arcs
    .map(({ at, bulge }) => ({ middle: dot(minus(at, stop), axis), side: BULGES[bulge] }))
    .sort((a, b) => a.middle - b.middle);

  const pieces: Piece[] = [];
  let near = 0;
  for (const { middle, side } of bends) {
    if (middle - RADIUS > near) pieces.push({ near, far: middle - RADIUS });
    near = middle + RADIUS;
    pieces.push({ near: middle - RADIUS, far: near, side });
  }
  if (length > near) pieces.push({ near, far: length });
  const box = boxOf([stop, tip, ...bends.map(({ side }) => moved(stop, side))]);
  const lanes = [...new Set(pieces.map(({ side }) => side))].map((side) => ({
    pieces: pieces.filter((piece) => piece.side === side),
    box: boxOf([stop, side ? moved(tip, side) : tip]),
  }));
  return { stop, axis, length, pieces, lanes, box };
}

/** What is left of a piece once its rod has slid this far, which is at most `piece.far`. */
export function curveOf({ stop, axis }: Track, { near, far, side }: Piece, slid: number): Curve {
  const from = moved(stop, axis, Math.max(0, near - slid));
  const to = moved(stop, axis, far - slid);
  if (!side) return { kind: 'segment', from, to };

  const middle = near + RADIUS - slid;
  const cutHeight = near >= slid ? 0 : Math.sqrt(Math.max(0, RADIUS - middle * middle));
  return {
    kind: 'arc',
    from: moved(from, side, cutHeight),
    to,
    centre: moved(stop, axis, middle),
    axis,
    side,
  };
}

/** The box of a piece, if it reached from `near` to `far`. */
export function pieceBox({ stop, axis }: Track, { side }: Piece, near: number, far: number): Box {
  return boxOf([moved(stop, axis, near), moved(side ? moved(stop, side) : stop, axis, far)]);
}
