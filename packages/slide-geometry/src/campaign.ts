import { quote } from '@proj/common';
import { CIRCUIT_FILES } from './campaign/circuit-files.js';
import { LEVEL_FILES } from './campaign/level-files.js';
import { requireWithin, slideError } from './input/problem.js';
import { formatLevel } from './level/format.js';
import type { Level } from './level/level.js';
import { readLevel } from './level/parse.js';
import { type Play, startPlay } from './play/play.js';

/** Tangles is the first campaign. Circuits has small levels with junctions and relays. */
export type CampaignName = 'tangles' | 'circuits';

const FILES = { tangles: LEVEL_FILES, circuits: CIRCUIT_FILES };

/** The campaigns, by name. */
export const CAMPAIGNS: Readonly<
  Record<CampaignName, {
    /** What to call it. */
    readonly title: string;
    /** The number of its levels. */
    readonly length: number;
  }>
> = {
  tangles: { title: 'Tangles', length: FILES.tangles.length },
  circuits: { title: 'Circuits', length: FILES.circuits.length },
};

/** The number of levels in Tangles. */
export const CAMPAIGN_LENGTH: number = CAMPAIGNS.tangles.length;

/** The number of levels in Circuits. */
export const CIRCUITS_LENGTH: number = CAMPAIGNS.circuits.length;

/** Which campaign is meant. */
export interface CampaignOption {
  /** It is `tangles` by default. */
  readonly campaign?: CampaignName | undefined;
}

/** Where a player is in a campaign. Replace `play` as it is clicked and advanced. */
export interface Campaign {
  /** Which campaign it is. If this is left out, the level of `play` tells. */
  readonly campaign?: CampaignName | undefined;
  /** The level's number, from 1. */
  readonly number: number;
  /** The play of that level. */
  readonly play: Play;
}

/**
 * Gives a level of a campaign.
 *
 * @param number - From 1 to the campaign's `length`.
 * @param options - Which campaign.
 * @returns The level.
 * @throws `SlideError` with `out-of-range` if there is no such campaign or level.
 */
export function campaignLevel(
  number: number,
  { campaign = 'tangles' }: CampaignOption = {},
): Level {
  if (!Object.hasOwn(FILES, campaign)) {
    throw slideError('out-of-range', `there is no campaign ${quote(campaign)}`);
  }
  requireWithin('level', number, 1, FILES[campaign].length);
  return readLevel(FILES[campaign][number - 1]);
}

/** Short for `campaignLevel(number, { campaign: 'circuits' })`. */
export function circuitLevel(number: number): Level {
  return campaignLevel(number, { campaign: 'circuits' });
}

/**
 * Starts a campaign, or takes it up again.
 *
 * @param number - The level to start at, by default the first.
 * @param options - Which campaign.
 * @returns The campaign at the start of that level.
 * @throws `SlideError` with `out-of-range` if there is no such campaign or level.
 */
export function startCampaign(number = 1, { campaign = 'tangles' }: CampaignOption = {}): Campaign {
  return { campaign, number, play: startPlay(campaignLevel(number, { campaign })) };
}

/**
 * Goes on once the player has seen how a level ended.
 *
 * @param current - Where the player is. It is returned as it is if its play has not ended.
 * @returns The same level's start after a collision, the same campaign's next level after a
 * clearing, or `undefined` once the last level is cleared.
 * @example
 * ```ts
 * import { playScript } from '@proj/slide-geometry';
 * import { campaignLevel, continueCampaign } from '@proj/slide-geometry/campaign';
 *
 * const { play } = playScript(campaignLevel(1), [{ at: 0, click: 'B' }, { at: 1, click: 'A' }]);
 * console.log(continueCampaign({ number: 1, play })?.number); // => 2
 * ```
 */
export function continueCampaign(current: Campaign): Campaign | undefined {
  const { number, play } = current;
  if (play.status === 'playing') return current;
  const campaign = current.campaign ?? campaignOf(play.level, number);
  if (play.status === 'collision') return startCampaign(number, { campaign });
  return number < CAMPAIGNS[campaign].length ? startCampaign(number + 1, { campaign }) : undefined;
}

function campaignOf(level: Level, number: number): CampaignName {
  const isCircuit = number <= CIRCUITS_LENGTH
    && formatLevel(circuitLevel(number)) === formatLevel(level);
  return isCircuit ? 'circuits' : 'tangles';
}
