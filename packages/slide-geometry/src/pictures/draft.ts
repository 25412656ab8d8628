import { trackOf } from '../geometry/track.js';
import type { Level, Rod } from '../level/level.js';
import { pathFinder } from '../level/paths.js';
import { soundPartOf } from '../level/validate.js';
import { outlineOf, type RodShape, type Shapes } from '../play/shapes.js';

/**
 * Works out what to draw of a level that may be invalid, with everything live and at rest. It leaves
 * out the wires that lack an end, and the arcs that do not fit their rods.
 *
 * @param draft - A well-formed level, such as the `draft` of `inspectLevel`.
 * @returns The shapes, as `shapesOf` gives them.
 */
export function draftShapes(draft: Level): Shapes {
  const { buttons, disconnectors, junctions, relays } = draft;
  const pathOf = pathFinder(draft);
  const live = <T>(part: T): T & { isLive: boolean } => ({ ...part, isLive: true });
  return {
    rods: draft.rods.map(rodShape),
    wires: draft.wires.flatMap((wire) => {
      const path = pathOf(wire);
      return path ? live({ button: wire.button, rod: wire.rod, ...path, conducts: true }) : [];
    }),
    buttons,
    disconnectors: disconnectors.map(live),
    junctions: junctions.map(live),
    relays: relays.map(live),
    contacts: [],
  };
}

function rodShape(rod: Rod): RodShape {
  const { id, stop, tip } = rod;
  const sound = soundPartOf(rod, 0, () => undefined);
  const outline = sound
    ? outlineOf(trackOf(sound), 0)
    : { strokes: [{ kind: 'segment', from: stop, to: tip }], bar: [stop, stop] } as const;
  return { id, isSliding: false, ...outline };
}
