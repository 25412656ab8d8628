import { quote } from '@proj/common';
import { BoxIndex, boxOf } from '../geometry/box.js';
import { distance, samePoint } from '../geometry/vector.js';
import { type Report, reportByThrowing } from '../input/problem.js';
import { type Level, MAX_SETTINGS_FOR_A_BUTTON, type Point, type Wire } from './level.js';
import {
  isStraight,
  legsOf,
  pathFinder,
  sideTowards,
  type WirePath,
  withoutStraightPoints,
} from './paths.js';
import {
  type Gate,
  isJunction,
  isOpen,
  pathOfSwitch,
  positionCount,
  positionsThatPass,
  switchesOf,
} from './switches.js';

/** A wire, with the parts that it joins as indices into the level's lists. */
export interface ResolvedWire extends WirePath {
  readonly button: number;
  readonly rod: number;
  /** In order from the button. */
  readonly gates: readonly Gate[];
}

export function indicesById(parts: readonly { readonly id: string }[]): Map<string, number> {
  return new Map(parts.map(({ id }, index) => [id, index]));
}

export function nameOfWire({ button, rod }: Wire): string {
  return `the wire from ${quote(button)} to ${quote(rod)}`;
}

/** The first gate that cuts a wire, if any does. */
export function cutOf({ gates }: ResolvedWire, positions: readonly number[]): Gate | undefined {
  return gates.find((gate) => !isOpen(gate, positions));
}

/**
 * Leaves out the wires that lack an end. It reports a switch that sits where it may not, and a button
 * that has too many.
 */
export function resolveWires(level: Level, report: Report = reportByThrowing): ResolvedWire[] {
  const switches = switchesOf(level);
  const centres = new BoxIndex(switches.map(({ at }) => boxOf([at])));
  const [buttonIndex, rodIndex] = [indicesById(level.buttons), indicesById(level.rods)];
  const onButton = level.buttons.map(() => ({ switches: new Set<number>(), settings: 1 }));
  const pathOf = pathFinder(level);

  const count = (index: number, button: number): void => {
    const tally = onButton[button];
    if (tally.switches.has(index) || tally.settings > MAX_SETTINGS_FOR_A_BUTTON) return;
    tally.switches.add(index);
    tally.settings *= positionCount(switches[index]);
    if (tally.settings <= MAX_SETTINGS_FOR_A_BUTTON) return;
    const { id, at } = level.buttons[button];
    const limit = level.junctions.length === 0 ? '12 disconnectors' : '4,096 settings';
    report('past-limit', `the wires of ${quote(id)} are past the limit of ${limit}`, [
      'buttons',
      button,
    ], at);
  };

  const gatesOn = (wire: Wire, button: number, corners: readonly Point[]): Gate[] =>
    legsOf(corners).flatMap(([from, to], leg) => {
      if (!isStraight([from, to])) return [];
      const after = corners.at(leg + 2);
      const indices = centres.near(boxOf([from, to]))
        .sort((a, b) => distance(from, switches[a].at) - distance(from, switches[b].at));
      return indices.flatMap((index) => {
        const part = switches[index];
        const { id, at } = part;
        // A corner belongs to the leg that leads to it.
        if (leg > 0 && samePoint(at, from)) return [];
        const onward = samePoint(at, to) ? after : to;
        if (!onward || samePoint(at, from) || (onward !== to && !isJunction(part))) {
          const where = isJunction(part) ? 'an end' : 'a corner or an end';
          const sentence = `${quote(id)} sits on ${where} of ${nameOfWire(wire)}`;
          report('disconnector-on-corner', sentence, pathOfSwitch(level, index), at);
          return { switch: index, passes: 0 };
        }
        count(index, button);
        const passes = positionsThatPass(part, sideTowards(at, from), sideTowards(at, onward));
        return { switch: index, passes };
      });
    });

  return level.wires.flatMap((wire) => {
    const [button, rod, path] = [
      buttonIndex.get(wire.button),
      rodIndex.get(wire.rod),
      pathOf(wire),
    ];
    if (button === undefined || rod === undefined || !path) return [];
    const gates = path.sections.flatMap((section) =>
      gatesOn(wire, button, withoutStraightPoints(section))
    );
    return { button, rod, ...path, gates };
  });
}
