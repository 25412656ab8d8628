import type { GridNode } from '../geometry/router.js';
import type { Bulge, Level, Point } from '../level/level.js';
import { withoutStraightPoints } from '../level/wiring.js';
import type { Circuit } from './circuit.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** The level of a circuit. Ids go by position, so that they give nothing of the solution away. */
export function assemble({ board, wires, disconnectors }: Circuit): Level {
  const pointOf = (cell: Point): Point => board.pointOf(board.nodeOf(cell));
  const leftToRight = (a: GridNode, b: GridNode): number =>
    board.columnOf(a) - board.columnOf(b) || a - b;
  const buttons = [...new Set(wires.map(({ path }) => path[0]))].sort(leftToRight);
  const ordered = wires.toSorted((a, b) =>
    board.nodeOf(stopOf(a.rod)) - board.nodeOf(stopOf(b.rod))
  );
  const rods = ordered.map(({ rod }) => rod);

  return {
    format: 1,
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

/** A to Z, then AA, AB and so on. */
function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1))
    + String.fromCharCode(65 + index % 26);
}
