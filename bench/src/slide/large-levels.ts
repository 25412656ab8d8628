import type { Level, Point, Rod } from '@proj/slide-geometry';
import { EMPTY_LEVEL } from '@proj/slide-geometry/editing';

/** Gives each rod a button of its own, two units behind its stop. */
function wired(rods: readonly Rod[]): Level {
  const behind = (
    { stop, tip }: Rod,
  ): Point => [
    stop[0] + 2 * Math.sign(stop[0] - tip[0]),
    stop[1] + 2 * Math.sign(stop[1] - tip[1]),
  ];
  return {
    ...EMPTY_LEVEL,
    rods,
    buttons: rods.map((rod) => ({ id: `b${rod.id}`, at: behind(rod) })),
    wires: rods.map(({ id }) => ({ button: `b${id}`, rod: id, via: [] })),
  };
}

/** One chain, in which each rod blocks the one before. */
export function staircase(count: number): Level {
  return wired(Array.from({ length: count }, (_, index): Rod => {
    const [x, y] = [4 * Math.ceil(index / 2), 4 * Math.floor(index / 2)];
    return index % 2 === 0
      ? { id: `r${index}`, tip: [x, y], stop: [x + 8, y], arcs: [{ at: [x + 4, y], bulge: 'up' }] }
      : {
        id: `r${index}`,
        tip: [x, y],
        stop: [x, y + 8],
        arcs: [{ at: [x, y + 4], bulge: 'left' }],
      };
  }));
}

/** One long rod that all the others block. */
export function comb(count: number): Level {
  const tips = Array.from({ length: count - 1 }, (_, index): Point => [4 + 4 * index, 0]);
  return wired([{
    id: 'spine',
    stop: [0, 0],
    tip: [4 * count, 0],
    arcs: tips.map((at) => ({ at, bulge: 'up' })),
  }, ...tips.map((tip, index): Rod => ({ id: `r${index}`, tip, stop: [tip[0], 6], arcs: [] }))]);
}

/** One button, whose wires branch from a shared trunk to every rod. */
export function fork(count: number): Level {
  const rods = Array.from({ length: count }, (_, index): Rod => ({
    id: `r${index}`,
    stop: [4 + 4 * index, 4],
    tip: [4 + 4 * index, 8],
    arcs: [],
  }));
  return {
    ...EMPTY_LEVEL,
    rods,
    buttons: [{ id: 'A', at: [0, 0] }],
    wires: rods.map(({ id, stop }) => ({ button: 'A', rod: id, via: [[stop[0], 0]] })),
  };
}

/** One rod, and many buttons whose wires join one trunk, each through a disconnector of its own. */
export function switchboard(count: number): Level {
  const columns = Array.from({ length: count }, (_, index) => 4 + 3 * index);
  return {
    ...EMPTY_LEVEL,
    rods: [{ id: 'r', stop: [0, 0], tip: [-4, 0], arcs: [] }],
    buttons: columns.map((x) => ({ id: `b${x}`, at: [x, 6] })),
    disconnectors: columns.map((x) => ({ id: `d${x}`, at: [x, 3], line: 'horizontal' })),
    wires: columns.map((x) => ({ button: `b${x}`, rod: 'r', via: [[x, 0]] })),
  };
}
