import type { Level, Point } from '@proj/slide-geometry';
import {
  addArc,
  addButton,
  addDisconnector,
  addJunction,
  addRelay,
  addRod,
  addWire,
  movePart,
  removePart,
  turnPart,
} from '@proj/slide-geometry/editing';

/** One point that a tool asks for. */
export interface Step {
  readonly prompt: string;
  /** Whether the pointer is drawn to a part nearby, and whether there must be one. */
  readonly part?: 'preferred' | 'needed';
}

export interface Tool {
  readonly name: string;
  /** A path in a box of 24 by 24. */
  readonly icon: string;
  readonly steps: readonly [Step] | readonly [Step, Step];
  /** It returns the same level if it cannot act there. A tool of one step is given its point twice. */
  readonly apply: (level: Level, first: Point, second: Point) => Level;
}

export const TOOLS: readonly [Tool, ...Tool[]] = [{
  name: 'Rod',
  icon: 'M4 8v8M4 12h17',
  steps: [
    { prompt: 'Choose the end that the rod will slide to.' },
    { prompt: 'Now choose its tip.' },
  ],
  apply: addRod,
}, {
  name: 'Arc',
  icon: 'M2 15h5a5 5 0 0 1 10 0h5',
  steps: [{
    prompt: "Choose a place along a rod, such as where another rod's tip is.",
    part: 'needed',
  }],
  apply: addArc,
}, {
  name: 'Button',
  icon: 'M12 5a7 7 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0M12 11.5v1',
  steps: [{ prompt: 'Choose a place for a button.' }],
  apply: addButton,
}, {
  name: 'Wire',
  icon: 'M5 17a2 2 0 1 0 .01 0M5 17V7h15M20 4v6',
  steps: [
    { prompt: 'Choose a button, or a place on a wire to branch from.', part: 'needed' },
    { prompt: 'Now choose the other end. A wire leads to a rod.', part: 'needed' },
  ],
  apply: addWire,
}, {
  name: 'Ring',
  icon: 'M12 3a9 9 0 1 0 .01 0M7 12h10',
  steps: [{ prompt: 'Choose a straight stretch of wire.', part: 'preferred' }],
  apply: addDisconnector,
}, {
  name: 'Junction',
  icon: 'M12 3a9 9 0 1 0 .01 0M12 6v6h6',
  steps: [{
    prompt: 'Choose a place on a wire, or a junction to change its arms.',
    part: 'preferred',
  }],
  apply: addJunction,
}, {
  name: 'Relay',
  icon: 'M3 14h7v7H3zM14 3h7v7h-7zM11 13l2-2',
  steps: [
    { prompt: 'Choose a place on a wire, or a sender for one more receiver.', part: 'needed' },
    { prompt: 'Now choose where the signal comes out.' },
  ],
  apply: addRelay,
}, {
  name: 'Move',
  icon: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  steps: [
    { prompt: "Choose a part, a rod's end or a stretch of wire.", part: 'needed' },
    { prompt: 'Now choose where it goes.' },
  ],
  apply: movePart,
}, {
  name: 'Turn',
  icon: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  steps: [{ prompt: 'Choose a ring, a junction, an arc or a rod.', part: 'needed' }],
  apply: turnPart,
}, {
  name: 'Erase',
  icon: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  steps: [{ prompt: 'Choose a part or a wire.', part: 'needed' }],
  apply: removePart,
}];

/** The keys 1 to 9 and then 0, as they lie on a keyboard. */
export function shortcutOf(tool: Tool): string {
  return String((TOOLS.indexOf(tool) + 1) % 10);
}
