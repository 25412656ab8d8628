// Time is measured here as travel: the distance that a sliding rod covers.
import { type Point, ROD_WIDTH } from '../level/level.js';
import type { CheckStop } from '../stopping.js';
import { areNear, type Box } from './box.js';
import { type Approach, closestApproach } from './curve.js';
import { curveOf, type Lane, type Piece, pieceBox, type Track } from './track.js';
import { distance, dot, minus, moved } from './vector.js';

/** A rod now, and what it does from now on. */
export interface Motion {
  readonly track: Track;
  readonly slid: number;
  readonly isSliding: boolean;
}

export interface Touch {
  readonly travel: number;
  readonly point: Point;
}

/** Takes in rounding, so that a pass at exactly the width of a rod touches. */
const TOUCHING = ROD_WIDTH + 1e-11;
/** A twelfth of a microsecond. A graze shorter than this is less than 1e-12 deep. */
const LEAST_STEP = 1e-6;
const PRECISION = 1e-10;

const STILL: Point = [0, 0];

export function still(track: Track): Motion {
  return { track, slid: 0, isSliding: false };
}

export function touchAtRest(a: Track, b: Track): Point | undefined {
  return firstTouch(still(a), still(b))?.point;
}

/** When and where two rods first touch, if they ever do. */
export function firstTouch(a: Motion, b: Motion, checkStop?: CheckStop): Touch | undefined {
  // Rods that slide the same way keep their distance.
  if (a.isSliding && b.isSliding && dot(a.track.axis, b.track.axis) === 1) return undefined;
  let first: Touch | undefined;
  for (const laneA of a.track.lanes) {
    for (const laneB of b.track.lanes) {
      if (!areNear(laneA.box, laneB.box, TOUCHING)) continue;
      first = lanesTouch(a, laneA, b, laneB, first, checkStop);
    }
  }
  return first;
}

/** The earlier of `first` and the first touch between two lanes. */
function lanesTouch(
  a: Motion,
  laneA: Lane,
  b: Motion,
  laneB: Lane,
  first: Touch | undefined,
  checkStop?: CheckStop,
): Touch | undefined {
  const horizon = (): number => first?.travel ?? Infinity;
  const reachOfA = reachOf(a, laneB.box);
  for (const ofA of piecesReaching(a, laneA, reachOfA, 0, horizon)) {
    // A sliding piece is level with the other lane only for a while.
    const start = a.isSliding ? Math.max(0, ofA.near - reachOfA.far) : 0;
    const end = (): number => Math.min(horizon(), a.isSliding ? ofA.far - reachOfA.near : Infinity);
    const sweep = sweepOf(a, ofA, horizon());
    for (const ofB of piecesReaching(b, laneB, reachOf(b, sweep), start, end)) {
      checkStop?.();
      if (!areNear(sweep, sweepOf(b, ofB, horizon()), TOUCHING)) continue;
      const touch = piecesTouch(a, ofA, b, ofB, horizon());
      if (touch && touch.travel < horizon()) first = touch;
    }
  }
  return first;
}

/** The part of a rod that is level with a box now, by its distances from the stop before sliding. */
function reachOf({ track: { stop, axis }, slid }: Motion, box: Box): Piece {
  const [one, other] = [dot(minus(box.min, stop), axis), dot(minus(box.max, stop), axis)];
  return {
    near: slid + Math.max(0, Math.min(one, other) - TOUCHING),
    far: slid + Math.max(one, other) + TOUCHING,
  };
}

/** The pieces that are within a reach at some time from `start` to `horizon`, soonest first. */
function* piecesReaching(
  { isSliding }: Motion,
  { pieces }: Lane,
  reach: Piece,
  start: number,
  horizon: () => number,
): Generator<Piece> {
  const nearest = reach.near + (isSliding ? start : 0);
  let index = 0;
  for (let end = pieces.length; index < end;) {
    const middle = (index + end) >> 1;
    if (pieces[middle].far < nearest) index = middle + 1;
    else end = middle;
  }
  for (; index < pieces.length; index++) {
    if (pieces[index].near > reach.far + (isSliding ? horizon() : 0)) return;
    yield pieces[index];
  }
}

/** All the ground that a piece covers before the horizon. */
function sweepOf({ track, slid, isSliding }: Motion, piece: Piece, horizon: number): Box {
  const near = Math.max(0, piece.near - slid - (isSliding ? horizon : 0));
  return pieceBox(track, piece, near, piece.far - slid);
}

/**
 * Conservative advancement. A gap cannot close faster than the rods' relative speed, and cutting
 * off at a stop only widens it, so it is safe to jump ahead by gap / speed: nothing can tunnel.
 */
function piecesTouch(
  a: Motion,
  ofA: Piece,
  b: Motion,
  ofB: Piece,
  horizon: number,
): Touch | undefined {
  const approachAt = (travel: number): Approach =>
    closestApproach(
      curveOf(a.track, ofA, a.slid + (a.isSliding ? travel : 0)),
      curveOf(b.track, ofB, b.slid + (b.isSliding ? travel : 0)),
    );
  const velocity = minus(velocityOf(a), velocityOf(b));
  const speed = distance(velocity, STILL);
  const [start, apart] = overlapOf(boxNow(a, ofA), boxNow(b, ofB), velocity);
  const end = Math.min(apart, horizon, lifeOf(a, ofA), lifeOf(b, ofB));

  for (let clear = start, travel = start; travel <= end;) {
    const gap = approachAt(travel).distance - TOUCHING;
    if (gap <= 0) {
      for (clear = Math.max(clear, travel - LEAST_STEP); travel - clear > PRECISION;) {
        const middle = (clear + travel) / 2;
        if (approachAt(middle).distance <= TOUCHING) travel = middle;
        else clear = middle;
      }
      return { travel, point: approachAt(travel).point };
    }
    if (travel === end || speed === 0) break;
    clear = travel;
    travel = Math.min(end, travel + Math.max(gap / speed, LEAST_STEP));
  }
  return undefined;
}

function velocityOf({ track, isSliding }: Motion): Point {
  return isSliding ? moved(STILL, track.axis, -1) : STILL;
}

function lifeOf({ slid, isSliding }: Motion, piece: Piece): number {
  return isSliding ? piece.far - slid : Infinity;
}

function boxNow({ track, slid }: Motion, piece: Piece): Box {
  return pieceBox(track, piece, piece.near - slid, piece.far - slid);
}

/** The span of travel for which a moving box is within touch of a still one. It may be empty. */
function overlapOf(moving: Box, fixed: Box, velocity: Point): [start: number, end: number] {
  let [start, end] = [0, Infinity];
  for (const axis of [0, 1]) {
    const least = fixed.min[axis] - moving.max[axis] - TOUCHING;
    const most = fixed.max[axis] - moving.min[axis] + TOUCHING;
    const rate = velocity[axis];
    if (rate === 0) {
      if (least > 0 || most < 0) end = -1;
    } else {
      start = Math.max(start, Math.min(least / rate, most / rate));
      end = Math.min(end, Math.max(least / rate, most / rate));
    }
  }
  return [start, end];
}
