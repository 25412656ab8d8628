import { solve, startPlay } from '@proj/slide-geometry';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import { generateLevel } from '@proj/slide-geometry/generator';
import assert from 'node:assert/strict';

export default function solveLevels(): void {
  for (const level of [campaignLevel(5), generateLevel({ seed: 1, rods: 8 })]) {
    assert.equal(solve(startPlay(level)).kind, 'solved');
  }
}
