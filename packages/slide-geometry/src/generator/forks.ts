import { minus } from '../geometry/vector.js';
import type { Dice } from './dice.js';
import { type Pin, stopOf } from './tangle.js';

/** A branch either leaves together with the trunk's rod, or must be cut until later. */
export type ForkKind = 'together' | 'cut';

/** The rods that could be a fork's trunk and branch, roughly the nearest together first. */
export function forkOptions(
  dice: Dice,
  pins: readonly Pin[],
  kind: ForkKind,
  trunk?: Pin,
): [trunk: Pin, branch: Pin][] {
  return (trunk ? [trunk] : pins)
    .flatMap((a) =>
      pins.filter((b) => suits(kind, a, b)).map((b) => ({
        a,
        b,
        cost: stepsApart(a, b) + dice.between(0, 2),
      }))
    )
    .sort((one, other) => one.cost - other.cost)
    .map(({ a, b }) => [a, b]);
}

function suits(kind: ForkKind, trunk: Pin, branch: Pin): boolean {
  // A pin released with its host slips out in time. With a rod between them, they cannot go at once.
  if (kind === 'cut') return trunk.host !== undefined && blocks(trunk.host, branch);
  return trunk.host === branch || (trunk !== branch && trunk.depth === branch.depth);
}

function blocks({ host }: Pin, other: Pin): boolean {
  return host !== undefined && (host === other || blocks(host, other));
}

function stepsApart(a: Pin, b: Pin): number {
  const [x, y] = minus(stopOf(a), stopOf(b));
  return Math.abs(x) + Math.abs(y);
}
