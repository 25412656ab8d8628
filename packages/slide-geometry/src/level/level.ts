/** `[x, y]`, with y pointing down. Whole numbers in a level. */
export type Point = readonly [x: number, y: number];

/** The side of its rod that an arc curves out to. */
export type Bulge = 'up' | 'down' | 'left' | 'right';

/** A side of a junction. */
export type Side = 'up' | 'right' | 'down' | 'left';

/** The way that a disconnector's line runs. */
export type Line = 'horizontal' | 'vertical';

/** A semicircle that replaces two units of a rod. */
export interface Arc {
  /** Its centre, which is on the rod. */
  readonly at: Point;
  /** The side that it curves out to. */
  readonly bulge: Bulge;
}

/** A horizontal or vertical line. When released, it slides towards its stop and vanishes there. */
export interface Rod {
  /** Unique among all the level's parts. */
  readonly id: string;
  /** The end that it slides towards, where its wires arrive. */
  readonly stop: Point;
  /** The free end. */
  readonly tip: Point;
  /** Its arcs, in any order. */
  readonly arcs: readonly Arc[];
}

/** A disc that releases the rods that its conducting wires lead to. */
export interface Button {
  /** Unique among all the level's parts. */
  readonly id: string;
  /** Its centre. */
  readonly at: Point;
}

/** A ring that lets through the wires that run the same way as its line. A click turns it. */
export interface Disconnector {
  /** Unique among all the level's parts. */
  readonly id: string;
  /** Its centre, which is on a wire. */
  readonly at: Point;
  /** The way that its line runs. */
  readonly line: Line;
}

/** A ring with arms. A wire conducts if it enters and leaves by arms. A click turns it clockwise. */
export interface Junction {
  /** Unique among all the level's parts. */
  readonly id: string;
  /** Its centre, where a wire runs straight through or turns. */
  readonly at: Point;
  /** Two or three different sides. */
  readonly arms: readonly Side[];
}

/** A wireless link. A wire jumps where its path has the sender and then one of the receivers. */
export interface Relay {
  /** Unique among all the level's parts. */
  readonly id: string;
  /** The centre of its sender. */
  readonly at: Point;
  /** The centres of its receivers. */
  readonly receivers: readonly Point[];
}

/** A path from a button to a rod's stop, in horizontal and vertical pieces and a relay's jumps. */
export interface Wire {
  /** The id of the button that it starts at. */
  readonly button: string;
  /** The id of the rod that it releases. */
  readonly rod: string;
  /** The points between its two ends, in order from the button. */
  readonly via: readonly Point[];
}

/**
 * A level as plain data, with every list there whatever file it came from. Never change one that has
 * been used.
 */
export interface Level {
  /** Always the newest, so that a level's JSON is a level file. `toLevelFile` picks the oldest. */
  readonly format: 2;
  /** A title to show. */
  readonly name?: string;
  /** The rods to pull out. There is at least one. */
  readonly rods: readonly Rod[];
  /** The buttons. Each has a wire. */
  readonly buttons: readonly Button[];
  /** The disconnectors, as they are turned at the start. */
  readonly disconnectors: readonly Disconnector[];
  /** The junctions, as they are turned at the start. */
  readonly junctions: readonly Junction[];
  /** The relays. */
  readonly relays: readonly Relay[];
  /** The wires. Each passes through every disconnector and junction on its path. */
  readonly wires: readonly Wire[];
}

/** The newest format of a level file, which is the shape of a `Level`. */
export const FORMAT = 2;

/** How fast a released rod slides, in units a second. */
export const SPEED = 12;
/** The width of a rod. Two rods touch when their centre lines are this close. */
export const ROD_WIDTH = 0.25;
/** The radius of an arc and of every round part. */
export const RADIUS = 1;

export const MAX_RODS = 2000;
export const MAX_COORDINATE = 100_000;
/** Of the disconnectors and junctions on one button's wires. */
export const MAX_SETTINGS_FOR_A_BUTTON = 4096;

export const BULGES: Readonly<Record<Bulge, Point>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function turned(line: Line): Line {
  return line === 'horizontal' ? 'vertical' : 'horizontal';
}

/** Clockwise. */
export const SIDES = ['up', 'right', 'down', 'left'] as const;

export function turnedArms(arms: readonly Side[], quarterTurns: number): Side[] {
  return arms.map((arm) => SIDES[(SIDES.indexOf(arm) + quarterTurns) % SIDES.length]);
}
