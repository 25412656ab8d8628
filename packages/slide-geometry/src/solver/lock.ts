import { impassableSwitches } from '../level/switches.js';
import type { ResolvedWire } from '../level/wiring.js';
import type { CheckStop } from '../stopping.js';
import type { Puzzle } from './puzzle.js';

/**
 * Of the rods left when no click is safe, one group in which each waits for all the others and
 * for nothing else. Rods that only wait for the group are not in it.
 */
export function findLock(
  puzzle: Puzzle,
  isGone: readonly boolean[],
  checkStop: CheckStop,
): number[] {
  const waitsFor = waitGraphOf(puzzle, isGone, checkStop);
  const waiters: number[][] = waitsFor.map(() => []);
  waitsFor.forEach((held, rod) => {
    for (const holder of held) waiters[holder].push(rod);
  });

  for (let rod = isGone.indexOf(false);;) {
    checkStop();
    const [ahead, behind] = [[...reachedFrom(rod, waitsFor)], reachedFrom(rod, waiters)];
    const deeper = ahead.findLast((other) => !behind.has(other));
    if (deeper === undefined) return ahead;
    rod = deeper;
  }
}

/** For each rod, the rods that it waits for. */
function waitGraphOf(
  { model, buttons, blockers, conflicts }: Puzzle,
  isGone: readonly boolean[],
  checkStop: CheckStop,
): number[][] {
  const left = (rods: readonly number[]): number[] => rods.filter((rod) => !isGone[rod]);
  const direct = isGone.map((_, rod) => {
    const inTheWay = left(blockers[rod]);
    return inTheWay.length > 0 ? inTheWay : left(conflicts[rod]);
  });
  const heldOf = buttons.map(({ wires }) =>
    left(wires.map(({ rod }) => rod)).filter((rod) => direct[rod].length > 0)
  );

  return direct.map((held, rod) => {
    checkStop();
    const usable = model.wiresOf.rods[rod].filter(canConduct);
    if (isGone[rod] || usable.length === 0) return [];
    if (held.length > 0) return held;
    // With nothing in its own way, a rod waits for those that its buttons release with it.
    const own = new Set(usable.map(({ button }) => button));
    return [...new Set([...own].flatMap((button) => heldOf[button]))];
  });
}

function reachedFrom(start: number, edges: readonly (readonly number[])[]): Set<number> {
  const reached = new Set([start]);
  for (const rod of reached) for (const next of edges[rod]) reached.add(next);
  return reached;
}

/** A wire never conducts if no position of a switch suits it, as when it crosses itself there. */
function canConduct({ gates }: ResolvedWire): boolean {
  return impassableSwitches(gates).length === 0;
}
