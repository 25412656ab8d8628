import type { Level } from './level.js';
import { modelOf } from './model.js';
import { impassableSwitches } from './switches.js';

/** A rod that no clicks can release, however they are timed. */
export interface CutOffRod {
  /** The rod's id. */
  readonly rod: string;
  /** The ids of the junctions and disconnectors that cut its wires however they are turned. */
  readonly by: readonly string[];
}

/**
 * Finds the rods that no wire ever conducts to, as when one turns at a junction whose arms are in line.
 *
 * @param level - A valid level.
 * @returns The rods, in the level's order. A level that has any cannot be cleared.
 */
export function findCutOffRods(level: Level): CutOffRod[] {
  const { wiresOf, switches } = modelOf(level);
  return level.rods.flatMap(({ id }, rod) => {
    const cutters = wiresOf.rods[rod].map(({ gates }) => impassableSwitches(gates));
    if (cutters.some(({ length }) => length === 0)) return [];
    return { rod: id, by: [...new Set(cutters.flat())].map((index) => switches[index].id) };
  });
}
