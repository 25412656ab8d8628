import { type Level, type Line, type Point, SPEED } from '../level/level.js';
import { modelOf } from '../level/model.js';
import type { ResolvedWire } from '../level/wiring.js';

export type Status = 'playing' | 'collision' | 'cleared';

export interface Contact {
  /** Sorted. */
  readonly rods: readonly [string, string];
  readonly time: number;
  readonly point: Point;
}

/** A level at one moment, as plain data. Times are in seconds from the start. */
export interface Play {
  readonly level: Level;
  /** It stops at a collision, and at the clearing. */
  readonly time: number;
  readonly status: Status;
  /** When each of the level's rods was released, if it has been. */
  readonly releasedAt: readonly (number | null)[];
  /** The way that each of the level's disconnectors is turned. */
  readonly lines: readonly Line[];
  /** After a collision, the pairs that touch. Before, those that will unless a click prevents it. */
  readonly contacts: readonly Contact[];
}

export type PlayEvent =
  & { readonly time: number }
  & (
    | { readonly kind: 'released'; readonly button: string; readonly rod: string }
    | {
      readonly kind: 'cut-off';
      readonly button: string;
      readonly rod: string;
      readonly disconnector: string;
    }
    | { readonly kind: 'turned'; readonly disconnector: string; readonly line: Line }
    | { readonly kind: 'rod-gone'; readonly rod: string }
    | { readonly kind: 'collision'; readonly contacts: readonly Contact[] }
    | { readonly kind: 'cleared' }
  );

/** The new moment, and what happened on the way to it, in order. */
export interface Step {
  readonly play: Play;
  readonly events: readonly PlayEvent[];
}

export function startPlay(level: Level): Play {
  return {
    level,
    time: 0,
    status: 'playing',
    releasedAt: level.rods.map(() => null),
    lines: level.disconnectors.map(({ line }) => line),
    contacts: [],
  };
}

/** Times that differ by less than this differ only by rounding. */
export const INSTANT = 1e-9;

/** When each rod's tip reaches its stop: `Infinity` for one that has not been released. */
export function goneTimes({ level, releasedAt }: Play): number[] {
  const { tracks } = modelOf(level);
  return releasedAt.map((
    time,
    rod,
  ) => (time === null ? Infinity : time + tracks[rod].length / SPEED));
}

export function goneRods(play: Play): boolean[] {
  return goneTimes(play).map((time) => time <= play.time + INSTANT);
}

export function isAnyLive(wires: readonly ResolvedWire[], isGone: readonly boolean[]): boolean {
  return wires.some(({ rod }) => !isGone[rod]);
}

export function slidOf({ releasedAt, time }: Play, rod: number): number {
  return SPEED * (time - (releasedAt[rod] ?? time));
}

/** Whether nothing slides and nothing has collided. */
export function isAtRest(play: Play): boolean {
  return play.status !== 'collision'
    && goneRods(play).every((isGone, rod) => isGone || play.releasedAt[rod] === null);
}

/** The order of ids everywhere: by UTF-16 code unit, which no locale affects. */
export function compareIds(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
