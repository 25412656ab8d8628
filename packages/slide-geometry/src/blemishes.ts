import { type Box, BoxIndex, boxOf } from './geometry/box.js';
import { samePoint } from './geometry/vector.js';
import { type Level, RADIUS } from './level.js';
import { modelOf } from './model.js';
import { quote } from './problem.js';
import { legsOf } from './wiring.js';

/** For people: what makes a valid level hard to read. At most one sentence for each wire. */
export function findBlemishes(level: Level): string[] {
  const { rods, buttons } = level;
  const { links } = modelOf(level);
  const legs = links.flatMap((link) =>
    legsOf(link.points).map((leg) => ({ link, box: boxOf(leg) }))
  );
  const rodBoxes = rods.map(({ stop, tip }) => boxOf([stop, tip]));
  const [legIndex, rodIndex, buttonIndex] = [
    legs.map(({ box }) => box),
    rodBoxes,
    buttons.map(({ at }) => boxOf([at])),
  ].map((boxes) => new BoxIndex(boxes));

  return links.flatMap((link) => {
    const wire = `the wire from ${quote(buttons[link.button].id)} to ${quote(rods[link.rod].id)}`;
    for (const leg of legsOf(link.points)) {
      const box = boxOf(leg);
      const button = buttonIndex.near(box, RADIUS / 2)
        .find((near) => near !== link.button || !samePoint(leg[0], buttons[near].at));
      if (button !== undefined) return `${wire} runs through button ${quote(buttons[button].id)}`;

      const rod = rodIndex.near(box).find((near) => shareLength(box, rodBoxes[near]));
      if (rod !== undefined) return `${wire} lies along rod ${quote(rods[rod].id)}`;

      // Wires of one button or of one rod may share a trunk.
      const other = legIndex.near(box).map((near) => legs[near]).find((near) =>
        near.link.button !== link.button && near.link.rod !== link.rod && shareLength(box, near.box)
      );
      if (other) return `${wire} lies along a wire of ${quote(buttons[other.link.button].id)}`;
    }
    return [];
  });
}

/** Whether two lines that meet have more than a point in common. */
function shareLength(a: Box, b: Box): boolean {
  return [0, 1].some((axis) =>
    Math.min(a.max[axis], b.max[axis]) > Math.max(a.min[axis], b.min[axis])
  );
}
