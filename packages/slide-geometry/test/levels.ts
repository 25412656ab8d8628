import fc from 'fast-check';
import { click, parseLevel, settle, startPlay } from '../src/index.js';

const STEPS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const WAYS = Object.keys(STEPS);

/** Short rods with many arcs, crowded together so that they meet in every way. */
export const rods = fc
  .record({
    stop: fc.tuple(fc.nat(7), fc.nat(7)),
    way: fc.nat(3),
    // Each stretch is a unit of straight rod, or an arc to one side.
    stretches: fc.array(fc.constantFrom(0, 0, 1, 3), { minLength: 1, maxLength: 5 }),
  })
  .map(({ stop, way, stretches }) => {
    const at = (along) => stop.map((value, axis) => value + along * STEPS[WAYS[way]][axis]);
    let length = 0;
    const arcs = stretches.flatMap((side) => {
      length += side === 0 ? 1 : 2;
      return side === 0 ? [] : [{ at: at(length - 1), bulge: WAYS[(way + side) % 4] }];
    });
    return { stop, tip: at(length), arcs };
  });

/**
 * A level file for these rods, with wires [button, rod, gate?] that run far from them. A gate is
 * the line of a disconnector on that wire alone.
 */
export function fileOf(shapes, wires = shapes.map((_, index) => [index, index])) {
  const buttons = [...new Set(wires.map(([button]) => button))];
  const buttonAt = (button) => [100 + 4 * button, 100];
  const laneOf = (index) => 50 + 3 * index;
  return {
    format: 1,
    rods: shapes.map((shape, index) => ({ id: `r${index}`, ...shape })),
    buttons: buttons.map((button) => ({ id: `B${button}`, at: buttonAt(button) })),
    disconnectors: wires.flatMap(([, , line], index) =>
      line ? [{ id: `d${index}`, at: [90, laneOf(index)], line }] : []
    ),
    wires: wires.map(([button, rod], index) => ({
      button: `B${button}`,
      rod: `r${rod}`,
      via: [[buttonAt(button)[0], laneOf(index)], [shapes[rod].stop[0], laneOf(index)]],
    })),
  };
}

export const rodPairs = fc.tuple(rods, rods);

/** Valid levels of a few crowded rods, with forks, shared rods and disconnectors. */
export const levels = fc
  .tuple(
    fc.array(rods, { minLength: 12, maxLength: 12 }),
    fc.array(fc.tuple(fc.nat(4), fc.constantFrom(undefined, undefined, 'horizontal', 'vertical')), {
      minLength: 7,
      maxLength: 7,
    }),
  )
  .map(([candidates, wiring]) => {
    const shapes = candidates.reduce(
      (
        kept,
        rod,
      ) => (kept.length < 5 && parseLevel(fileOf([...kept, rod])).ok ? [...kept, rod] : kept),
      [],
    );
    const wires = wiring.slice(0, shapes.length + 2).map((
      [button, gate],
      index,
    ) => [button, index % shapes.length, gate]);
    return parseLevel(fileOf(shapes, wires)).value;
  });

export const clickable = (level) =>
  [...level.buttons, ...level.disconnectors, ...level.junctions].map(({ id }) => id);

/** A level and a script whose clicks come quickly, so that rods move together. */
export const scriptedLevels = fc
  .tuple(levels, fc.array(fc.tuple(fc.nat(400), fc.nat()), { minLength: 2, maxLength: 8 }))
  .map(([level, clicks]) => {
    const ids = clickable(level);
    return {
      level,
      script: clicks.map(([time, id]) => ({ at: time / 997, click: ids[id % ids.length] })),
    };
  });

export const clickAtRest = (play, id) => settle(click(play, id).play).play;

export const playAtRest = (level, ids) => [...ids].reduce(clickAtRest, startPlay(level));
