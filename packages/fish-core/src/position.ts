/** `[row, column]`, from `[0, 0]` at the top left. Odd rows are shifted half a step right. */
export type Position = readonly [row: number, column: number];

/** The six directions, in direction order: clockwise from north. */
export const DIRECTIONS = Object.freeze(
  ['North', 'NorthEast', 'SouthEast', 'South', 'SouthWest', 'NorthWest'] as const,
);

/** One of the six ways to leave a tile. */
export type Direction = (typeof DIRECTIONS)[number];

/** Returns the position one step away in a direction. It may be off the board. */
export function neighbour([row, column]: Position, direction: Direction): Position {
  const east = column + (row & 1);
  switch (direction) {
    case 'North':
      return [row - 2, column];
    case 'NorthEast':
      return [row - 1, east];
    case 'SouthEast':
      return [row + 1, east];
    case 'South':
      return [row + 2, column];
    case 'SouthWest':
      return [row + 1, east - 1];
    case 'NorthWest':
      return [row - 1, east - 1];
  }
}

/** The direction of the straight line from one position to another, if there is such a line. */
export function directionBetween(from: Position, to: Position): Direction | undefined {
  const down = to[0] - from[0];
  const right = halfSteps(to) - halfSteps(from);
  if (down === 0) return undefined;
  if (right === 0) return down < 0 ? 'North' : 'South';
  if (right === down) return down < 0 ? 'NorthWest' : 'SouthEast';
  if (right === -down) return down < 0 ? 'NorthEast' : 'SouthWest';
  return undefined;
}

/** How far a position is from the left edge, counting the shift of an odd row as one. */
export function halfSteps([row, column]: Position): number {
  return 2 * column + (row & 1);
}

/** Reading order: by row, then by column. */
export function comparePositions(a: Position, b: Position): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** Returns whether two positions have the same row and column. */
export function samePosition(a: Position, b: Position): boolean {
  return comparePositions(a, b) === 0;
}

export function copyPosition([row, column]: Position): Position {
  return [row, column];
}

/** Returns a position as messages show it: `[3,2]`. */
export function formatPosition([row, column]: Position): string {
  return `[${row},${column}]`;
}
