// A switch is a disconnector or a junction. Its position counts its clicks, and starts at 0.
import type { Path } from '@proj/common';
import { type Disconnector, type Junction, type Level, type Side, turnedArms } from './level.js';

export type Switch = Disconnector | Junction;

/** A switch on a wire. */
export interface Gate {
  /** Its index in `switchesOf`. */
  readonly switch: number;
  /** A bit for each position in which it lets the wire through. */
  readonly passes: number;
}

export function switchesOf({ disconnectors, junctions }: Level): Switch[] {
  return [...disconnectors, ...junctions];
}

export function pathOfSwitch({ disconnectors }: Level, index: number): Path {
  return index < disconnectors.length
    ? ['disconnectors', index]
    : ['junctions', index - disconnectors.length];
}

export function isJunction(part: Switch): part is Junction {
  return 'arms' in part;
}

export function positionCount(part: Switch): number {
  return isJunction(part) ? 4 : 2;
}

/** The `passes` for a wire that enters by one side and leaves by another. */
export function positionsThatPass(part: Switch, enters: Side, leaves: Side): number {
  if (!isJunction(part)) {
    const isHorizontal = enters === 'left' || enters === 'right';
    return isHorizontal === (part.line === 'horizontal') ? 0b01 : 0b10;
  }
  let passes = 0;
  for (let position = 0; position < positionCount(part); position++) {
    const arms = turnedArms(part.arms, position);
    if (arms.includes(enters) && arms.includes(leaves)) passes |= 1 << position;
  }
  return passes;
}

export function isOpen(gate: Gate, positions: readonly number[]): boolean {
  return (gate.passes & (1 << positions[gate.switch])) !== 0;
}

/** The switches that pass a wire in none of their positions. */
export function impassableSwitches(gates: readonly Gate[]): number[] {
  return mergedGates(gates).filter(({ passes }) => passes === 0).map((gate) => gate.switch);
}

/** One gate for each switch, for a wire that may pass through a switch more than once. */
export function mergedGates(gates: readonly Gate[]): Gate[] {
  const merged = new Map<number, number>();
  for (const gate of gates) merged.set(gate.switch, gate.passes & (merged.get(gate.switch) ?? ~0));
  return Array.from(merged, ([index, passes]) => ({ switch: index, passes }));
}
