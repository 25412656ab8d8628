import Flatbush from 'flatbush';
import type { Point } from '../level/level.js';

export interface Box {
  readonly min: Point;
  readonly max: Point;
}

export function boxOf(points: readonly Point[]): Box {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { min: [left, top], max: [right, bottom] };
}

export function areNear(a: Box, b: Box, margin: number): boolean {
  return a.min[0] - margin <= b.max[0] && b.min[0] - margin <= a.max[0]
    && a.min[1] - margin <= b.max[1] && b.min[1] - margin <= a.max[1];
}

/** Finds the boxes near a given one without looking at all of them. */
export class BoxIndex {
  private readonly tree: Flatbush | undefined;

  constructor(boxes: readonly Box[]) {
    if (boxes.length === 0) return;
    this.tree = new Flatbush(boxes.length);
    for (const { min, max } of boxes) this.tree.add(min[0], min[1], max[0], max[1]);
    this.tree.finish();
  }

  /** Indices into the boxes given, in rising order. */
  near({ min, max }: Box, margin = 0): number[] {
    const found = this.tree?.search(
      min[0] - margin,
      min[1] - margin,
      max[0] + margin,
      max[1] + margin,
    );
    return found?.sort((a, b) => a - b) ?? [];
  }
}
