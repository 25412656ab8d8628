// A level lists each wire from end to end, so a junction passes only the ways that are listed. An edit
// therefore acts on the wires that were drawn, and then lists every way that the junctions add.
import { samePoint } from '../geometry/vector.js';
import type { Junction, Level, Point, Side } from '../level/level.js';
import { sideTowards } from '../level/paths.js';
import { positionsThatPass } from '../level/switches.js';
import { type TracedWire, traceWires, waysThrough } from './network.js';

/** The sides by which a wire enters a point and leaves it. */
type Passage = readonly [enters: Side, leaves: Side];

/** Makes an edit so that each junction then passes whatever its arms point at. */
export function keepingJunctions(level: Level, edit: (drawn: Level) => Level): Level {
  const drawn = withoutImpliedWires(level);
  const edited = edit(drawn);
  return edited === drawn ? level : joined(drawn, edited);
}

/** The sides by which wires pass through a point, those of the first wire first. */
export function wiredSides(level: Level, at: Point): Side[] {
  return sidesOf(passagesAt(traceWires(level, [at]), at));
}

/** The edited level, with arms that fit its wires, and with each way that those arms can open. */
function joined(before: Level, level: Level): Level {
  if (level.junctions.length === 0) return level;
  const [oldWires, wires] = [traceWires(before), traceWires(level)];
  const ways = new Map(waysThrough(level, wires).map((way) => [keyOf(way), way]));
  for (const wire of wires) ways.delete(keyOf(wire));

  const junctions = level.junctions.map((junction) => {
    const old = before.junctions.find(({ id }) => id === junction.id);
    const oldSides = old ? sidesOf(passagesAt(oldWires, old.at)) : [];
    return fitted(junction, passagesAt([...wires, ...ways.values()], junction.at), oldSides);
  });
  const implied = [...ways.values()]
    .filter((way) => junctions.every((each) => passagesAt([way], each.at).every(passing(each))))
    .map(({ button, rod, via }) => ({ button, rod, via }));
  return { ...level, junctions, wires: [...level.wires, ...implied] };
}

/** A wire is implied if it adds no line to the drawing, and the others already give its way. */
function withoutImpliedWires(level: Level): Level {
  if (level.junctions.length === 0) return level;
  const wires = traceWires(level);
  const lines = new Set<string>();
  const drawn = new Set(wires.filter(({ edges }) => {
    const before = lines.size;
    for (const { from, to } of edges) lines.add(String([from, to])).add(String([to, from]));
    return lines.size > before;
  }));
  const ways = new Set(waysThrough(level, [...drawn]).map(keyOf));
  const isKept = wires.map((wire) => drawn.has(wire) || !ways.has(keyOf(wire)));
  return { ...level, wires: level.wires.filter((_, index) => isKept[index]) };
}

function keyOf({ button, rod, edges }: TracedWire): string {
  return JSON.stringify([button, rod, edges.map(({ to }) => to)]);
}

/** A junction whose wires have changed gets new arms, if no turn of its own would serve one of them. */
function fitted(
  junction: Junction,
  passages: readonly Passage[],
  oldSides: readonly Side[],
): Junction {
  const sides = sidesOf(passages);
  const servesAll = sidesOf(passages.filter(passing(junction))).length === sides.length;
  const isAsBefore = String(oldSides.toSorted()) === String(sides.toSorted());
  return servesAll || isAsBefore ? junction : { ...junction, arms: sides.slice(0, 3) };
}

/** Tests whether some turn of the junction opens a passage. */
function passing(junction: Junction): (passage: Passage) => boolean {
  return (passage) => positionsThatPass(junction, ...passage) !== 0;
}

function passagesAt(wires: readonly TracedWire[], at: Point): Passage[] {
  return wires.flatMap(({ edges }) =>
    edges.flatMap((edge, index): Passage[] => {
      const next = edges.at(index + 1);
      if (!next || !samePoint(edge.to, at)) return [];
      return [[sideTowards(at, edge.from), sideTowards(at, next.to)]];
    })
  );
}

function sidesOf(passages: readonly Passage[]): Side[] {
  return [...new Set(passages.flat())];
}
