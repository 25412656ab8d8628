import { minus } from '../../geometry/vector.js';
import type { Random } from '../random.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** A branch either leaves together with the trunk's rod, or must be cut until later. */
export type ForkKind = 'together' | 'cut';

/** The rods that could be a fork's trunk and branch, roughly the nearest together first. */
export function forkOptions(
  random: Random,
  rods: readonly TreeRod[],
  kind: ForkKind,
  trunk?: TreeRod,
): [trunk: TreeRod, branch: TreeRod][] {
  return (trunk ? [trunk] : rods)
    .flatMap((a) =>
      rods.filter((b) => suits(kind, a, b)).map((b) => ({
        a,
        b,
        cost: stepsApart(a, b) + random.between(0, 2),
      }))
    )
    .sort((one, other) => one.cost - other.cost)
    .map(({ a, b }) => [a, b]);
}

function suits(kind: ForkKind, trunk: TreeRod, branch: TreeRod): boolean {
  // A rod released with its parent slips out in time. With a rod between them, they cannot go at once.
  if (kind === 'cut') return trunk.parent !== undefined && blocks(trunk.parent, branch);
  return trunk.parent === branch || (trunk !== branch && trunk.depth === branch.depth);
}

function blocks({ parent }: TreeRod, other: TreeRod): boolean {
  return parent !== undefined && (parent === other || blocks(parent, other));
}

function stepsApart(a: TreeRod, b: TreeRod): number {
  const [x, y] = minus(stopOf(a), stopOf(b));
  return Math.abs(x) + Math.abs(y);
}
