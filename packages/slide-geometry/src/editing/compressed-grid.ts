import type { Box } from '../geometry/box.js';
import type { GridNode, NodeState, RoutingGrid } from '../geometry/router.js';
import { slideError } from '../input/problem.js';
import type { Point } from '../level/level.js';

/** A box of points that a wire must keep off, or may only cross. */
export interface Obstacle extends Box {
  readonly state: Exclude<NodeState, 'free'>;
}

const MAX_NODES = 1_000_000;

/**
 * A routing grid over a window of a level. By coordinate compression it has only the rows and
 * columns at or beside an obstacle's edge, so empty space costs nothing.
 */
export class CompressedGrid implements RoutingGrid {
  readonly columns: number;
  readonly rows: number;
  readonly states: NodeState[];
  private readonly xs: Axis;
  private readonly ys: Axis;

  /** `obstacles` all meet the window. The grid also has a node at each of `points`. */
  constructor(window: Box, obstacles: readonly Obstacle[], points: readonly Point[]) {
    const corners = [...points, ...obstacles.flatMap(({ min, max }) => [min, max])];
    [this.xs, this.ys] = [0, 1].map((axis) =>
      new Axis(window.min[axis], window.max[axis], corners.map((corner) => corner[axis]))
    );
    this.columns = this.xs.values.length;
    this.rows = this.ys.values.length;
    if (this.columns * this.rows > MAX_NODES) {
      throw slideError('past-limit', 'the route needs a grid past the limit of 1,000,000 points');
    }
    this.states = new Array<NodeState>(this.columns * this.rows).fill('free');
    for (const obstacle of obstacles) this.add(obstacle);
  }

  nodeOf([x, y]: Point): GridNode {
    return this.ys.indexOf(y) * this.columns + this.xs.indexOf(x);
  }

  pointOf(node: GridNode): Point {
    return [this.xs.values[node % this.columns], this.ys.values[Math.floor(node / this.columns)]];
  }

  private add({ min, max, state }: Obstacle): void {
    const [left, right] = [this.xs.indexOf(min[0]), this.xs.indexOf(max[0])];
    const [top, bottom] = [this.ys.indexOf(min[1]), this.ys.indexOf(max[1])];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const node = row * this.columns + column;
        const old = this.states[node];
        this.states[node] = old === 'free' || old === state ? state : 'taken';
      }
    }
  }
}

/** The coordinates that are kept along one side of the window. */
class Axis {
  readonly values: readonly number[];
  private readonly indices: ReadonlyMap<number, number>;

  constructor(private readonly min: number, private readonly max: number, edges: number[]) {
    const kept = edges.flatMap((edge) => [edge - 1, edge, edge + 1]).map((at) => this.clamp(at));
    this.values = [...new Set([min, max, ...kept])].sort((a, b) => a - b);
    this.indices = new Map(this.values.map((value, index) => [value, index]));
  }

  /** Of a coordinate that was kept, or that is outside the window. */
  indexOf(value: number): number {
    return this.indices.get(this.clamp(value)) ?? -1;
  }

  private clamp(value: number): number {
    return Math.max(this.min, Math.min(this.max, value));
  }
}
