// An independent check on the geometry: rods as clouds of points, straight from the rules.
const BULGES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** No point of a rod is farther than this from a sample. */
export const SPACING = 0.02;

export function samplesOf({ stop, tip, arcs }, slid) {
  const length = Math.hypot(tip[0] - stop[0], tip[1] - stop[1]);
  const axis = [0, 1].map((side) => (tip[side] - stop[side]) / length);
  const middles = arcs.map(({ at }) => Math.hypot(at[0] - stop[0], at[1] - stop[1]));
  const points = [];
  const add = (along, [x, y], out) => {
    if (along < slid) return;
    points.push([
      stop[0] + axis[0] * (along - slid) + x * out,
      stop[1] + axis[1] * (along - slid) + y * out,
    ]);
  };
  for (let step = 0; step <= length / SPACING; step++) {
    const along = step * SPACING;
    if (middles.every((middle) => Math.abs(along - middle) >= 1)) add(along, [0, 0], 0);
  }
  arcs.forEach(({ bulge }, index) => {
    for (let step = 0; step <= 160; step++) {
      const angle = Math.PI * step / 160;
      add(middles[index] + Math.cos(angle), BULGES[bulge], Math.sin(angle));
    }
  });
  return points;
}

/** The distance between two clouds, or 0.5 if it is more than that. */
export function gapBetween(a, b) {
  const sorted = b.toSorted((p, q) => p[0] - q[0]);
  let least = 0.25;
  let start = 0;
  for (const [x, y] of a.toSorted((p, q) => p[0] - q[0])) {
    while (start < sorted.length && sorted[start][0] < x - 0.5) start++;
    for (let index = start; index < sorted.length && sorted[index][0] <= x + 0.5; index++) {
      least = Math.min(least, (sorted[index][0] - x) ** 2 + (sorted[index][1] - y) ** 2);
    }
  }
  return Math.sqrt(least);
}

/** Points of a curve from end to end, no more than `SPACING` apart if it is up to 4 long. */
export function samplesOfCurve({ kind, from, to, centre, axis, side }) {
  const shares = Array.from({ length: 201 }, (_, step) => step / 200);
  if (kind === 'segment') {
    return shares.map((share) => from.map((start, index) => start + share * (to[index] - start)));
  }
  const part = (unit) => (from[0] - centre[0]) * unit[0] + (from[1] - centre[1]) * unit[1];
  const widest = Math.atan2(Math.abs(part(side)), part(axis));
  return shares.map((share) => widest * (1 - share)).map((angle) =>
    centre.map((middle, index) =>
      middle + Math.cos(angle) * axis[index] + Math.sin(angle) * side[index]
    )
  );
}
