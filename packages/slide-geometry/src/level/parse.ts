import { attempt, readShape, reportByThrowing, type Result } from '../input/problem.js';
import { FORMAT, type Level } from './level.js';
import { readFormat, SHAPES } from './shape.js';
import { validate } from './validate.js';

/**
 * Reads a level of either format, and checks its shape and its rules. It never throws.
 *
 * @param value - The parsed JSON of a level file. Unknown keys are ignored: see `findUnknownKeys`.
 * @returns The level in the newest format, with empty lists for those that were left out, or the
 * first problem with it. `inspectLevel` gives every problem.
 * @example
 * ```ts
 * import { parseLevel } from '@proj/slide-geometry';
 *
 * const parsed = parseLevel({
 *   format: 1,
 *   rods: [{ id: 'r1', stop: [4, 0], tip: [9, 0] }],
 *   buttons: [{ id: 'A', at: [0, 0] }],
 *   wires: [],
 * });
 * if (!parsed.ok) console.log(parsed.error.message); // => rods[0]: rod "r1" has no wire
 * ```
 */
export function parseLevel(value: unknown): Result<Level> {
  return attempt(() => readLevel(value));
}

export function readLevel(value: unknown): Level {
  const { name, wires, ...parts } = readShape(SHAPES[readFormat(value)], value);
  const level: Level = { format: FORMAT, ...typeof name === 'string' && { name }, ...parts, wires };
  validate(level, reportByThrowing);
  return level;
}
