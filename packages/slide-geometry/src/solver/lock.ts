import type { Link } from '../wiring.js';
import type { Puzzle } from './puzzle.js';

/** Of the rods left when no click is safe, those that hold each other, not those that only wait. */
export function findLock({ model, blockers }: Puzzle, isGone: readonly boolean[]): number[] {
  const isLeft = (rod: number): boolean => !isGone[rod];
  const waitsFor = (rod: number): number[] => {
    const usable = model.wiresOf.rods[rod].filter(canConduct);
    if (usable.length === 0) return [rod];
    const inTheWay = blockers[rod].filter(isLeft);
    if (inTheWay.length > 0) return inTheWay;
    // Nothing is in its way, so it is held by the rods that its buttons release with it.
    return usable
      .flatMap(({ button }) => model.wiresOf.buttons[button].map((wire) => wire.rod))
      .filter((other) => other !== rod && isLeft(other));
  };

  const holders = isGone.map((gone, rod) => (gone ? [] : waitsFor(rod)));
  const waiting = isGone.map(() => 0);
  for (const holder of holders.flat()) waiting[holder]++;

  // Peel off the rods that nobody waits for. What stays is on a cycle, or between two.
  const peeled = [...isGone.keys()].filter((rod) => waiting[rod] === 0);
  for (const rod of peeled) {
    for (const holder of holders[rod]) if (--waiting[holder] === 0) peeled.push(holder);
  }
  return [...isGone.keys()].filter((rod) => waiting[rod] > 0);
}

/** A wire that crosses itself at a disconnector never conducts. */
function canConduct({ gates }: Link): boolean {
  const lines = new Map(gates.map(({ disconnector, line }) => [disconnector, line]));
  return gates.every(({ disconnector, line }) => lines.get(disconnector) === line);
}
