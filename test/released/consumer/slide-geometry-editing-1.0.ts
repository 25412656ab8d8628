import {
  addArc,
  addButton,
  addDisconnector,
  addJunction,
  addRelay,
  addRod,
  addWire,
  EMPTY_LEVEL,
  type LevelDraft,
  movePart,
  type PartAt,
  partAt,
  removePart,
  routeWire,
  turnPart,
} from '@proj/slide-geometry/editing';
import { type AnyLevel, type Point } from '@proj/slide-geometry';
import { passes, reads } from './contract.js';
import { has } from './results.js';

// The released types.
passes<
  LevelDraft,
  & Pick<AnyLevel, 'rods' | 'buttons'>
  & Partial<Pick<AnyLevel, 'disconnectors' | 'junctions' | 'relays' | 'wires'>>
>();
reads<
  PartAt,
  {
    at: Point;
    id: string;
    kind:
      | 'button'
      | 'disconnector'
      | 'junction'
      | 'sender'
      | 'receiver'
      | 'stop'
      | 'tip'
      | 'arc'
      | 'rod'
      | 'wire';
  }
>();

// The released signatures.
addArc satisfies (level: AnyLevel, at: Point) => AnyLevel;
addButton satisfies (level: AnyLevel, at: Point) => AnyLevel;
addDisconnector satisfies (level: AnyLevel, at: Point) => AnyLevel;
addJunction satisfies (level: AnyLevel, at: Point) => AnyLevel;
addRelay satisfies (level: AnyLevel, at: Point, receiver: Point) => AnyLevel;
addRod satisfies (level: AnyLevel, stop: Point, tip: Point) => AnyLevel;
addWire satisfies (level: AnyLevel, from: Point, to: Point) => AnyLevel;
EMPTY_LEVEL satisfies AnyLevel;
movePart satisfies (level: AnyLevel, from: Point, to: Point) => AnyLevel;
partAt satisfies (level: AnyLevel, at: Point) => PartAt | undefined;
removePart satisfies (level: AnyLevel, at: Point) => AnyLevel;
routeWire satisfies (draft: LevelDraft, button: string, rod: string) => Point[] | undefined;
turnPart satisfies (level: AnyLevel, at: Point) => AnyLevel;

// The released behaviour.
const parts = addButton(addRod(EMPTY_LEVEL, [4, 0], [10, 0]), [0, 12]);
has(routeWire(parts, 'A', 'r1'), [[0, 0]]);
const level = addWire(parts, [0, 12], [8, 0]);
has(partAt(level, [0, 6]), { kind: 'wire' });
has(addArc(level, [7, 0]).rods[0].arcs, [{ at: [7, 0] }]);
has(turnPart(addDisconnector(level, [0, 6]), [0, 6]).disconnectors, [{ line: 'horizontal' }]);
has(addJunction(level, [0, 6]), { format: 2, junctions: [{ at: [0, 6] }] });
has(addRelay(level, [0, 6], [-6, 0]).relays, [{ at: [0, 6], receivers: [[-6, 0]] }]);
has(movePart(level, [0, 12], [0, 14]).buttons, [{ at: [0, 14] }]);
has(removePart(level, [0, 6]).wires, []);
