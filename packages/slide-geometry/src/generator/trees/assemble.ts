import type { GridNode } from '../../geometry/router.js';
import { letters } from '../../level/ids.js';
import { type Bulge, FORMAT, type Level, type Point } from '../../level/level.js';
import { withoutStraightPoints } from '../../level/paths.js';
import type { Wiring } from './wiring.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** The level of a wiring. Ids go by position, so that they give nothing of the solution away. */
export function assemble({ board, wires, disconnectors }: Wiring): Level {
  const pointOf = (cell: Point): Point => board.pointOf(board.nodeOf(cell));
  const leftToRight = (a: GridNode, b: GridNode): number =>
    board.columnOf(a) - board.columnOf(b) || a - b;
  const buttons = [...new Set(wires.map(({ path }) => path[0]))].sort(leftToRight);
  const ordered = wires.toSorted((a, b) =>
    board.nodeOf(stopOf(a.rod)) - board.nodeOf(stopOf(b.rod))
  );
  const rods = ordered.map(({ rod }) => rod);

  return {
    format: FORMAT,
    rods: rods.map((rod, index) => ({
      id: `r${index + 1}`,
      stop: pointOf(stopOf(rod)),
      tip: pointOf(rod.tip),
      arcs: rods.filter(({ parent }) => parent === rod).map((child) => ({
        at: pointOf(child.tip),
        bulge: awayFrom(child),
      })),
    })),
    buttons: buttons.map((node, index) => ({ id: letters(index), at: board.pointOf(node) })),
    disconnectors: disconnectors
      .toSorted((a, b) => a.node - b.node)
      .map(({ node, line }, index) => ({ id: `d${index + 1}`, at: board.pointOf(node), line })),
    junctions: [],
    relays: [],
    wires: ordered.map(({ path }, index) => ({
      button: letters(buttons.indexOf(path[0])),
      rod: `r${index + 1}`,
      via: withoutStraightPoints(path.map((node) => board.pointOf(node))).slice(1, -1),
    })),
  };
}

function awayFrom({ outward: [x, y] }: TreeRod): Bulge {
  if (x !== 0) return x > 0 ? 'left' : 'right';
  return y > 0 ? 'up' : 'down';
}
