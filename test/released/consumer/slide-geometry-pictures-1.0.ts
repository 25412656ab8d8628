import {
  draftShapes,
  drawInspectionSvg,
  drawSvg,
  frameOf,
  jointsOf,
} from '@proj/slide-geometry/pictures';
import {
  type AnyLevel,
  type Inspection,
  inspectLevel,
  type Play,
  type Point,
  type Shapes,
  type WireShape,
} from '@proj/slide-geometry';
import { circuitLevel } from '@proj/slide-geometry/campaign';
import assert from 'node:assert/strict';

// The released signatures.
draftShapes satisfies (draft: AnyLevel) => Shapes;
drawInspectionSvg satisfies (
  input: Inspection,
  input2?: { readonly labels?: boolean | undefined },
) => string;
drawSvg satisfies (play: Play, input?: { readonly labels?: boolean | undefined }) => string;
frameOf satisfies (level: AnyLevel) => [left: number, top: number, width: number, height: number];
jointsOf satisfies (wires: readonly Pick<WireShape, 'button' | 'points' | 'sections'>[]) => Point[];

// The released behaviour.
const draft = { ...circuitLevel(30), wires: [] };
assert.equal(draftShapes(draft).rods.length, draft.rods.length);
assert.match(drawInspectionSvg(inspectLevel(draft), { labels: false }), /<svg/);
