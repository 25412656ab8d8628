import { assess, type Verdict } from '@proj/capture';
import assert from 'node:assert/strict';

export default function assessAChase(): void {
  const verdict: Verdict = assess({
    monster: { latitude: 5, longitude: 5, appears: 1310, exists: 40 },
    player: { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 },
  }).verdict;
  assert.equal(verdict, 'highly likely');
}
