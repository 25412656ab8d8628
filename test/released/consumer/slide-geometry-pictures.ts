import { drawSvg, frameOf, jointsOf, rodPath } from '@proj/slide-geometry/pictures';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import {
  type Level,
  type Play,
  type Point,
  type RodShape,
  shapesOf,
  startPlay,
  type WireShape,
} from '@proj/slide-geometry';
import assert from 'node:assert/strict';
import { has } from './results.js';

// The released signatures.
drawSvg satisfies (play: Play, input?: { labels?: boolean }) => string;
frameOf satisfies (level: Level) => [left: number, top: number, width: number, height: number];
jointsOf satisfies (wires: readonly Pick<WireShape, 'button' | 'points'>[]) => Point[];
rodPath satisfies (input: RodShape) => string;

// The released behaviour.
const play = startPlay(campaignLevel(1));
assert.match(drawSvg(play), /<svg/);
assert.notEqual(drawSvg(play, { labels: true }), drawSvg(play, { labels: false }));
assert.equal(frameOf(play.level).length, 4);
assert.match(rodPath(shapesOf(play).rods[0]), /^M/);
has(
  jointsOf([
    { button: 'A', points: [[0, 0], [4, 0], [4, 4]] },
    { button: 'A', points: [[0, 0], [8, 0]] },
  ]),
  [[4, 0]],
);
