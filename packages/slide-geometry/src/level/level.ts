/** `[x, y]`, with y pointing down. Whole numbers in a level. */
export type Point = readonly [x: number, y: number];

export type Bulge = 'up' | 'down' | 'left' | 'right';
export type Line = 'horizontal' | 'vertical';

/** A semicircle that replaces two units of a rod. */
export interface Arc {
  readonly at: Point;
  readonly bulge: Bulge;
}

/** When released, it slides towards its stop and vanishes there. */
export interface Rod {
  readonly id: string;
  readonly stop: Point;
  readonly tip: Point;
  readonly arcs: readonly Arc[];
}

export interface Button {
  readonly id: string;
  readonly at: Point;
}

/** Lets through the wires that run the same way as its line. */
export interface Disconnector {
  readonly id: string;
  readonly at: Point;
  readonly line: Line;
}

/** Runs from its button through `via` to its rod's stop. */
export interface Wire {
  readonly button: string;
  readonly rod: string;
  readonly via: readonly Point[];
}

/** Plain data in the shape of a level file. Never change one that has been used. */
export interface Level {
  readonly format: 1;
  readonly name?: string;
  readonly rods: readonly Rod[];
  readonly buttons: readonly Button[];
  readonly disconnectors: readonly Disconnector[];
  readonly wires: readonly Wire[];
}

/** In units a second. */
export const SPEED = 12;
/** Two rods touch when their centre lines are this close. */
export const ROD_WIDTH = 0.25;
/** Of an arc, a button and a disconnector. */
export const RADIUS = 1;

export const MAX_RODS = 2000;
export const MAX_COORDINATE = 100_000;
export const MAX_DISCONNECTORS_FOR_A_BUTTON = 12;

export const BULGES: Readonly<Record<Bulge, Point>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function turned(line: Line): Line {
  return line === 'horizontal' ? 'vertical' : 'horizontal';
}

/** The text of a level file, with one part to a line. */
export function formatLevel({ format, name, rods, buttons, disconnectors, wires }: Level): string {
  const list = (parts: readonly object[]): string =>
    parts.length === 0
      ? '[]'
      : `[\n${parts.map((part) => `    ${JSON.stringify(part)}`).join(',\n')}\n  ]`;
  const fields = [
    `"format": ${format}`,
    ...(name === undefined ? [] : [`"name": ${JSON.stringify(name)}`]),
    ...Object.entries({ rods, buttons, disconnectors, wires }).map(([key, parts]) =>
      `"${key}": ${list(parts)}`
    ),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}`;
}
