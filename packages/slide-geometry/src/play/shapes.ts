import type { Curve } from '../geometry/curve.js';
import { curveOf } from '../geometry/track.js';
import { cross, moved } from '../geometry/vector.js';
import type { Button, Disconnector, Point } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { type Contact, goneRods, isAnyLive, type Play, slidOf } from './play.js';
import { cutOf } from '../level/wiring.js';

/** A piece of a rod. An arc has radius 1, and turns by half a circle at most. */
export type Stroke = { readonly kind: 'segment'; readonly from: Point; readonly to: Point } | {
  readonly kind: 'arc';
  readonly from: Point;
  readonly to: Point;
  readonly centre: Point;
  readonly isClockwise: boolean;
};

export interface RodShape {
  readonly id: string;
  readonly isSliding: boolean;
  /** End to end, from the stop to the tip. */
  readonly strokes: readonly Stroke[];
  /** The ends of the stop bar. */
  readonly bar: readonly [Point, Point];
}

export interface WireShape {
  readonly button: string;
  readonly rod: string;
  readonly points: readonly Point[];
  /** False once its rod is gone, when it stays as a faint trace. */
  readonly isLive: boolean;
  readonly conducts: boolean;
}

/** All that there is to draw. Rods and buttons that are gone are left out. */
export interface Shapes {
  readonly rods: readonly RodShape[];
  readonly wires: readonly WireShape[];
  readonly buttons: readonly Button[];
  readonly disconnectors: readonly (Disconnector & { readonly isLive: boolean })[];
  /** Empty unless rods have collided. */
  readonly contacts: readonly Contact[];
}

const BAR_LENGTH = 1;
const BAR_GROWTH = 0.1;

export function shapesOf(play: Play): Shapes {
  const { level, lines } = play;
  const { wires, wiresOf } = modelOf(level);
  const isGone = goneRods(play);
  return {
    rods: level.rods.flatMap((_, rod) => (isGone[rod] ? [] : [rodShape(play, rod)])),
    wires: wires.map((wire) => ({
      button: level.buttons[wire.button].id,
      rod: level.rods[wire.rod].id,
      points: wire.points,
      isLive: !isGone[wire.rod],
      conducts: !cutOf(wire, lines),
    })),
    buttons: level.buttons.filter((_, index) => isAnyLive(wiresOf.buttons[index], isGone)),
    disconnectors: level.disconnectors.map(({ id, at }, index) => ({
      id,
      at,
      line: lines[index],
      isLive: isAnyLive(wiresOf.disconnectors[index], isGone),
    })),
    contacts: play.status === 'collision' ? play.contacts : [],
  };
}

function rodShape(play: Play, rod: number): RodShape {
  const track = modelOf(play.level).tracks[rod];
  const slid = slidOf(play, rod);
  const across: Point = [-track.axis[1], track.axis[0]];
  const half = (BAR_LENGTH + BAR_GROWTH * slid) / 2;
  return {
    id: play.level.rods[rod].id,
    isSliding: play.releasedAt[rod] !== null,
    strokes: track.pieces.filter(({ far }) => far > slid).map((piece) =>
      strokeOf(curveOf(track, piece, slid))
    ),
    bar: [moved(track.stop, across, -half), moved(track.stop, across, half)],
  };
}

function strokeOf(curve: Curve): Stroke {
  if (curve.kind === 'segment') return curve;
  const { kind, from, to, centre, axis, side } = curve;
  return { kind, from, to, centre, isClockwise: cross(axis, side) < 0 };
}
