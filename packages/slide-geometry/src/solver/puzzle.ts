import { firstTouch, type Motion, still } from '../geometry/contact.js';
import type { Line } from '../level/level.js';
import { type Model, modelOf } from '../level/model.js';
import { goneRods, type Play } from '../play/play.js';

/** A position at rest, with the geometry reduced to which rod would hit which. */
export interface Puzzle {
  readonly model: Model;
  readonly isGone: readonly boolean[];
  readonly lines: readonly Line[];
  /** For each rod, those that it hits if they stand still. */
  readonly blockers: readonly (readonly number[])[];
  /** For each rod, those that it hits if they are released with it. */
  readonly conflicts: readonly (readonly number[])[];
}

/** A click, as an index into the level's list of that kind. */
export interface Click {
  readonly kind: 'buttons' | 'disconnectors';
  readonly index: number;
}

/** Thrown when the caller stops a search. */
export class Stopped extends Error {}

export function puzzleOf(play: Play, checkStop?: () => void): Puzzle {
  const model = modelOf(play.level);
  const isGone = goneRods(play);
  const sliding = (rod: number): Motion => {
    checkStop?.();
    return { track: model.tracks[rod], slid: 0, isSliding: true };
  };
  const buttonsOf = model.wiresOf.rods.map((wires) => new Set(wires.map(({ button }) => button)));
  const shareButton = (a: number, b: number): boolean =>
    [...buttonsOf[a]].some((button) => buttonsOf[b].has(button));
  const neighbours = isGone.map((gone, rod) =>
    gone ? [] : model.neighboursOf(rod).filter((other) => !isGone[other])
  );

  return {
    model,
    isGone,
    lines: play.lines,
    blockers: neighbours.map((near, rod) =>
      near.filter((other) => firstTouch(sliding(rod), still(model.tracks[other])))
    ),
    conflicts: neighbours.map((near, rod) =>
      near.filter((other) => shareButton(rod, other) && firstTouch(sliding(rod), sliding(other)))
    ),
  };
}

/** Whether these rods can be released together, with every rod that is not gone standing still. */
export function isSafe(
  puzzle: Puzzle,
  released: ReadonlySet<number>,
  isGone: readonly boolean[],
): boolean {
  for (const rod of released) {
    if (puzzle.blockers[rod].some((other) => !isGone[other] && !released.has(other))) return false;
    if (puzzle.conflicts[rod].some((other) => released.has(other))) return false;
  }
  return true;
}
