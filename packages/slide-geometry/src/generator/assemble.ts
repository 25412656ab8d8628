import type { Bulge, Level, Point } from '../level/level.js';
import { withoutStraightPoints } from '../level/wiring.js';
import type { Circuit } from './circuit.js';
import type { Node } from './sheet.js';
import { type Pin, stopOf } from './tangle.js';

/** The level of a circuit. Ids go by position, so that they give nothing of the solution away. */
export function assemble({ sheet, traces, gates }: Circuit): Level {
  const pointOf = (cell: Point): Point => sheet.pointOf(sheet.nodeOf(cell));
  const leftToRight = (a: Node, b: Node): number => sheet.columnOf(a) - sheet.columnOf(b) || a - b;
  const buttons = [...new Set(traces.map(({ path }) => path[0]))].sort(leftToRight);
  const ordered = traces.toSorted((a, b) =>
    sheet.nodeOf(stopOf(a.pin)) - sheet.nodeOf(stopOf(b.pin))
  );
  const pins = ordered.map(({ pin }) => pin);

  return {
    format: 1,
    rods: pins.map((pin, index) => ({
      id: `r${index + 1}`,
      stop: pointOf(stopOf(pin)),
      tip: pointOf(pin.tip),
      arcs: pins.filter(({ host }) => host === pin).map((guest) => ({
        at: pointOf(guest.tip),
        bulge: awayFrom(guest),
      })),
    })),
    buttons: buttons.map((node, index) => ({ id: letters(index), at: sheet.pointOf(node) })),
    disconnectors: gates
      .toSorted((a, b) => a.node - b.node)
      .map(({ node, line }, index) => ({ id: `d${index + 1}`, at: sheet.pointOf(node), line })),
    wires: ordered.map(({ path }, index) => ({
      button: letters(buttons.indexOf(path[0])),
      rod: `r${index + 1}`,
      via: withoutStraightPoints(path.map((node) => sheet.pointOf(node))).slice(1, -1),
    })),
  };
}

function awayFrom({ outward: [x, y] }: Pin): Bulge {
  if (x !== 0) return x > 0 ? 'left' : 'right';
  return y > 0 ? 'up' : 'down';
}

/** A to Z, then AA, AB and so on. */
function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1))
    + String.fromCharCode(65 + index % 26);
}
