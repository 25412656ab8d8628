// The assignment does not say whether the arrival comes from the rounded distance, or the verdict
// from the rounded arrival. All is in whole numbers here, so that an edge is exactly an edge.
import { type Chase, disappearanceOf } from '../chase.js';
import { BANDS, listOf } from '../verdict.js';
import { metresBetween, squareMetresBetween, walkTenths } from '../walk.js';

/**
 * Whether every reading of the assignment prints the same for a chase. A chase that only rounding
 * puts on an edge or on a half is not fair either, since one reading alone could slip there.
 */
export function isFair({ monster, player }: Chase): boolean {
  const { speed } = player;
  const square = squareMetresBetween(player, monster);
  const decimetres = Math.round(10 * metresBetween(player, monster));
  const walk = walkTenths(player, monster, speed);
  const isRounded = decimetres ** 2 !== 100 * square;
  if (isRounded && Math.abs(2 * decimetres - 2 * walk * speed) >= speed) return false;

  const spare = 100 * (disappearanceOf(monster) - player.noticed);
  const areReadingsAgreed = (percent: number): boolean => {
    // In hundredths of a minute and of a metre: the time to the edge, and how far it takes one.
    const allowed = spare + percent * monster.exists;
    const reach = allowed * speed;
    const side = Math.sign(10 * walk - allowed);
    return side === Math.sign(10 * decimetres - reach)
      && side === Math.sign(10_000 * square - reach * Math.abs(reach));
  };
  return player.noticed > monster.appears
    && BANDS[listOf(player)].filter(Number.isFinite).every(areReadingsAgreed);
}
