import { campaignLevel } from '@proj/slide-geometry/campaign';
import { makeLevelLink, parseLevelLink } from '@proj/slide-geometry/links';
import assert from 'node:assert/strict';

export default function shareALevel(): void {
  const level = campaignLevel(12);
  const link = makeLevelLink(level, 'https://example.com/games/');
  assert(link.startsWith('https://example.com/games/#'));
  const opened = parseLevelLink(link);
  assert(opened.ok);
  assert.deepEqual(opened.value, level);
}
