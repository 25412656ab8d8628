import {
  type Campaign,
  CAMPAIGN_LENGTH,
  campaignLevel,
  continueCampaign,
  startCampaign,
} from '@proj/slide-geometry/campaign';
import { type Level, parseLevel, type Play, playScript } from '@proj/slide-geometry';
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { readsAndPasses } from './contract.js';
import { has, valueOf } from './results.js';

// The released types.
readsAndPasses<Campaign, { number: number; play: Play }>();

// The released signatures.
CAMPAIGN_LENGTH satisfies number;
campaignLevel satisfies (number: number) => Level;
continueCampaign satisfies (campaign: Campaign) => Campaign | undefined;
startCampaign satisfies (number?: number) => Campaign;

// The released behaviour.
assert(CAMPAIGN_LENGTH >= 50);
has(startCampaign(), { number: 1, play: { level: campaignLevel(1) } });

const { number, play } = startCampaign(1);
const cleared = playScript(play.level, [{ at: 0, click: 'B' }, { at: 5, click: 'A' }]).play;
assert.equal(continueCampaign({ number, play: cleared })?.number, 2);

const require = createRequire(import.meta.url);
for (let each = 1; each <= 50; each++) {
  has(
    valueOf(parseLevel(require(`@proj/slide-geometry/levels/${each}.json`))),
    campaignLevel(each),
  );
}
