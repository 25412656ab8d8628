import type { Curve } from '../geometry/curve.js';
import { curveOf, type Track } from '../geometry/track.js';
import { cross, moved } from '../geometry/vector.js';
import {
  type Button,
  type Disconnector,
  type Junction,
  type Point,
  type Relay,
  turnedArms,
} from '../level/level.js';
import { modelOf } from '../level/model.js';
import { cutOf, type ResolvedWire } from '../level/wiring.js';
import { type Contact, goneRods, isAnyLive, type Play, positionsOf, slidOf } from './play.js';

/** A piece of a rod. An arc has radius 1, and turns by half a circle at most. */
export type Stroke = {
  /** A straight piece. */
  readonly kind: 'segment';
  /** The end nearer to the stop. */
  readonly from: Point;
  /** The end nearer to the tip. */
  readonly to: Point;
} | {
  /** A curved piece. */
  readonly kind: 'arc';
  /** The end nearer to the stop. */
  readonly from: Point;
  /** The end nearer to the tip. */
  readonly to: Point;
  /** The centre of its circle. */
  readonly centre: Point;
  /** The way that it turns from `from` to `to`, as seen with y pointing down. */
  readonly isClockwise: boolean;
};

/** What is left of a rod at one moment. */
export interface RodShape {
  /** The rod's id. */
  readonly id: string;
  /** Whether it has been released. */
  readonly isSliding: boolean;
  /** End to end, from the stop to the tip. */
  readonly strokes: readonly Stroke[];
  /** The ends of the stop bar. */
  readonly bar: readonly [Point, Point];
}

/** A wire at one moment. */
export interface WireShape {
  /** The id of its button. */
  readonly button: string;
  /** The id of its rod. */
  readonly rod: string;
  /** Its whole path, from the button to the rod's stop. */
  readonly points: readonly Point[];
  /** The stretches to draw, which are the path without a relay's jumps. */
  readonly sections: readonly (readonly Point[])[];
  /** False once its rod is gone, when it stays as a faint trace. */
  readonly isLive: boolean;
  /** Whether every disconnector and junction on it lets it through. */
  readonly conducts: boolean;
}

/** All that there is to draw. Rods and buttons that are gone are left out. */
export interface Shapes {
  /** The rods that are left. */
  readonly rods: readonly RodShape[];
  /** Every wire, live or faint. */
  readonly wires: readonly WireShape[];
  /** The buttons that are left. */
  readonly buttons: readonly Button[];
  /** Every disconnector, as it is turned now. */
  readonly disconnectors: readonly (Disconnector & {
    /** False once the rods of all its wires are gone, when it is drawn faint. */
    readonly isLive: boolean;
  })[];
  /** Every junction, as it is turned now. */
  readonly junctions: readonly (Junction & {
    /** False once the rods of all its wires are gone, when it is drawn faint. */
    readonly isLive: boolean;
  })[];
  /** Every relay. */
  readonly relays: readonly (Relay & {
    /** False once no live wire jumps from it, when it is drawn faint. */
    readonly isLive: boolean;
  })[];
  /** Empty unless rods have collided. */
  readonly contacts: readonly Contact[];
}

const BAR_LENGTH = 1;
const BAR_GROWTH = 0.1;

/**
 * Works out what to draw, for a front end of any kind.
 *
 * @param play - The moment to draw.
 * @returns The shapes, in the level's coordinates.
 * @example
 * ```ts
 * import { advance, click, shapesOf, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const { play } = advance(click(startPlay(campaignLevel(1)), 'B').play, 0.5);
 * console.log(shapesOf(play).rods[1].strokes[0].to); // => [ 14, 8 ]
 * ```
 */
export function shapesOf(play: Play): Shapes {
  const { level, lines } = play;
  const { wires, wiresOf } = modelOf(level);
  const isGone = goneRods(play);
  const positions = positionsOf(play);
  const isSwitchLive = (index: number): boolean => isAnyLive(wiresOf.switches[index], isGone);
  return {
    rods: level.rods.flatMap((_, rod) => (isGone[rod] ? [] : [rodShape(play, rod)])),
    wires: wires.map((wire) => ({
      button: level.buttons[wire.button].id,
      rod: level.rods[wire.rod].id,
      points: wire.points,
      sections: wire.sections,
      isLive: !isGone[wire.rod],
      conducts: !cutOf(wire, positions),
    })),
    buttons: level.buttons.filter((_, index) => isAnyLive(wiresOf.buttons[index], isGone)),
    disconnectors: level.disconnectors.map(({ id, at }, index) => ({
      id,
      at,
      line: lines[index],
      isLive: isSwitchLive(index),
    })),
    junctions: level.junctions.map(({ id, at, arms }, index) => ({
      id,
      at,
      arms: turnedArms(arms, positions[lines.length + index]),
      isLive: isSwitchLive(lines.length + index),
    })),
    relays: relayShapes(level.relays, wires.filter(({ rod }) => !isGone[rod])),
    contacts: play.status === 'collision' ? play.contacts : [],
  };
}

function relayShapes(
  relays: readonly Relay[],
  liveWires: readonly ResolvedWire[],
): Shapes['relays'] {
  const senders = new Set(
    liveWires.flatMap(({ sections }) =>
      sections.slice(0, -1).map((section) => String(section.at(-1)))
    ),
  );
  return relays.map((relay) => ({ ...relay, isLive: senders.has(String(relay.at)) }));
}

function rodShape(play: Play, rod: number): RodShape {
  const { id } = play.level.rods[rod];
  const outline = outlineOf(modelOf(play.level).tracks[rod], slidOf(play, rod));
  return { id, isSliding: play.releasedAt[rod] !== null, ...outline };
}

export function outlineOf(track: Track, slid: number): Pick<RodShape, 'strokes' | 'bar'> {
  const across: Point = [-track.axis[1], track.axis[0]];
  const half = (BAR_LENGTH + BAR_GROWTH * slid) / 2;
  return {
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
