import { expect, test } from 'vitest';
import { playAtRest } from '../../test/levels.js';
import { expectWellMade } from '../../test/well-made.js';
import {
  CAMPAIGN_LENGTH,
  campaignLevel,
  CAMPAIGNS,
  circuitLevel,
  continueCampaign,
  startCampaign,
} from '../campaign.js';
import { measureDifficulty } from '../generator.js';
import { solve, startPlay } from '../index.js';

const numbers = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);
const firstWith = (hasIdea) => numbers.find((number) => hasIdea(campaignLevel(number)));

test.each(numbers)('level %i is well made', (number) => {
  expectWellMade(campaignLevel(number));
});

test('from the fifth level to the fiftieth, each is harder than the one before', () => {
  const scores = numbers.slice(4).map((number) => measureDifficulty(campaignLevel(number)).score);
  expect(scores).toHaveLength(46);
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
});

test('forks, forks that must be cut and three-way forks come in one at a time', () => {
  const widestFork = ({ buttons, wires }) =>
    Math.max(...buttons.map(({ id }) => wires.filter(({ button }) => button === id).length));
  expect([
    firstWith((level) => widestFork(level) === 2),
    firstWith((level) => solve(startPlay({ ...level, disconnectors: [] })).kind === 'locked'),
    firstWith((level) => widestFork(level) === 3),
  ]).toEqual([15, 19, 30]);
});

test('the difficulty of level 3 follows from its picture', () => {
  // Two of three buttons are unsafe, then one of two, then none.
  expect(measureDifficulty(campaignLevel(3))).toEqual({
    clicks: 3,
    risk: 1.2,
    chain: 3,
    score: 6.8,
  });
});

test('a collision restarts the level, and clearing it starts the next', () => {
  const after = (number, ids) =>
    continueCampaign({ number, play: playAtRest(campaignLevel(number), ids) });
  expect(after(1, 'A')).toEqual(startCampaign(1));
  expect(after(1, 'B').play.releasedAt).toEqual([null, 0]);
  expect(after(1, 'BA')).toEqual(startCampaign(2));
  expect(after(50, solve(startCampaign(50).play).clicks)).toBeUndefined();
});

test.each(Object.keys(CAMPAIGNS))(
  '%s goes on within itself, whether or not it is named',
  (campaign) => {
    const { length } = CAMPAIGNS[campaign];
    for (const number of [1, 30, length]) {
      const start = startCampaign(number, { campaign });
      const play = playAtRest(start.play.level, solve(start.play).clicks);
      const next = number < length ? startCampaign(number + 1, { campaign }) : undefined;
      expect(continueCampaign({ ...start, play })).toEqual(next);
      expect(continueCampaign({ number, play })).toEqual(next);
    }
  },
);

test('a cleared Circuit 1 leads to Circuit 2, and a collision in a Circuit restarts it', () => {
  const after = (number, ids) =>
    continueCampaign({ number, play: playAtRest(circuitLevel(number), ids) }).play;
  expect(after(1, ['j1', 'A'])).toEqual(startPlay(circuitLevel(2)));
  const wrongWay = solve(startPlay(circuitLevel(6))).clicks.toReversed();
  expect(after(6, wrongWay)).toEqual(startPlay(circuitLevel(6)));
});

test('a campaign or a level that does not exist is refused', () => {
  expect(() => startCampaign(1, { campaign: 'toString' })).toThrow('no campaign "toString"');
  expect(() => campaignLevel(31, { campaign: 'circuits' })).toThrow(/1 to 30/);
});
