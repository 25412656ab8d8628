import { type Level, type Line, type Point, type Side, SPEED } from '../level/level.js';
import { modelOf } from '../level/model.js';
import type { ResolvedWire } from '../level/wiring.js';

/** Whether a play goes on, or how it ended. */
export type Status = 'playing' | 'collision' | 'cleared';

/** A touch between two rods. */
export interface Contact {
  /** Their ids, sorted. */
  readonly rods: readonly [string, string];
  /** When they touch, in seconds from the start. */
  readonly time: number;
  /** Where they touch. */
  readonly point: Point;
}

/** A level at one moment, as plain data. Times are in seconds from the start. */
export interface Play {
  /** The level being played. */
  readonly level: Level;
  /** The present time. It stops at a collision, and at the clearing. */
  readonly time: number;
  /** Whether the play goes on, or how it ended. */
  readonly status: Status;
  /** When each of the level's rods was released, if it has been. */
  readonly releasedAt: readonly (number | null)[];
  /** The way that each of the level's disconnectors is turned. */
  readonly lines: readonly Line[];
  /** How many quarter turns each junction has made, from 0 to 3. */
  readonly turns: readonly number[];
  /** After a collision, the pairs that touch. Before, those that will unless a click prevents it. */
  readonly contacts: readonly Contact[];
}

/** Something that happened in a play. Parts are named by their ids. */
export type PlayEvent =
  & {
    /** When it happened, in seconds from the start. */
    readonly time: number;
  }
  & ({
    /** A rod began to slide. */
    readonly kind: 'released';
    /** The button that was clicked. */
    readonly button: string;
    /** The rod that it released. */
    readonly rod: string;
  } | {
    /** A disconnector kept a click from a rod. */
    readonly kind: 'cut-off';
    /** The button that was clicked. */
    readonly button: string;
    /** The rod that stayed still. */
    readonly rod: string;
    /** The first part that cuts the wire. */
    readonly disconnector: string;
  } | {
    /** A junction kept a click from a rod. */
    readonly kind: 'junction-cut-off';
    /** The button that was clicked. */
    readonly button: string;
    /** The rod that stayed still. */
    readonly rod: string;
    /** The first part that cuts the wire. */
    readonly junction: string;
  } | {
    /** A disconnector turned. */
    readonly kind: 'turned';
    /** The disconnector that was clicked. */
    readonly disconnector: string;
    /** The way that its line runs now. */
    readonly line: Line;
  } | {
    /** A junction turned. */
    readonly kind: 'junction-turned';
    /** The junction that was clicked. */
    readonly junction: string;
    /** Its arms now. */
    readonly arms: readonly Side[];
  } | {
    /** A rod's tip reached its stop. */
    readonly kind: 'rod-gone';
    /** The rod that vanished. */
    readonly rod: string;
  } | {
    /** Rods touched, which ends the play. */
    readonly kind: 'collision';
    /** Every pair that touches. */
    readonly contacts: readonly Contact[];
  } | {
    /** The last rod went, which ends the play. */
    readonly kind: 'cleared';
  });

/** The result of a click, or of letting time pass. */
export interface Step {
  /** The play afterwards. */
  readonly play: Play;
  /** What happened, in order. */
  readonly events: readonly PlayEvent[];
}

/**
 * Starts to play a level.
 *
 * @param level - A valid level, as from `parseLevel`.
 * @returns The play at time 0, with every rod in place.
 */
export function startPlay(level: Level): Play {
  return {
    level,
    time: 0,
    status: 'playing',
    releasedAt: level.rods.map(() => null),
    lines: level.disconnectors.map(({ line }) => line),
    turns: level.junctions.map(() => 0),
    contacts: [],
  };
}

/** The position of each switch. */
export function positionsOf({ level, lines, turns }: Play): number[] {
  return [...level.disconnectors.map(({ line }, index) => Number(lines[index] !== line)), ...turns];
}

/** Times that differ by less than this differ only by rounding. */
export const INSTANT = 1e-9;

/** When a rod's tip reaches its stop: `Infinity` if it has not been released. */
function goneTime({ level, releasedAt }: Play, rod: number): number {
  const time = releasedAt[rod];
  return time === null ? Infinity : time + modelOf(level).tracks[rod].length / SPEED;
}

export function goneTimes(play: Play): number[] {
  return play.releasedAt.map((_, rod) => goneTime(play, rod));
}

export function isRodGone(play: Play, rod: number): boolean {
  return goneTime(play, rod) <= play.time + INSTANT;
}

export function goneRods(play: Play): boolean[] {
  return play.releasedAt.map((_, rod) => isRodGone(play, rod));
}

export function isAnyLive(wires: readonly ResolvedWire[], isGone: readonly boolean[]): boolean {
  return wires.some(({ rod }) => !isGone[rod]);
}

export function slidOf({ releasedAt, time }: Play, rod: number): number {
  return SPEED * (time - (releasedAt[rod] ?? time));
}

/**
 * Says whether a play can be solved from where it is.
 *
 * @param play - Any play.
 * @returns True if nothing slides and nothing has collided.
 */
export function isAtRest(play: Play): boolean {
  return play.status !== 'collision'
    && goneRods(play).every((isGone, rod) => isGone || play.releasedAt[rod] === null);
}

/** The order of ids everywhere: by UTF-16 code unit, which no locale affects. */
export function compareIds(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
