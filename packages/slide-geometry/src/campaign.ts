import { CIRCUIT_FILES } from './campaign/circuit-files.js';
import { LEVEL_FILES } from './campaign/level-files.js';
import { requireWithin } from './input/problem.js';
import type { Level } from './level/level.js';
import { readLevel } from './level/parse.js';
import { type Play, startPlay } from './play/play.js';

/** The number of levels in the campaign. */
export const CAMPAIGN_LENGTH: number = LEVEL_FILES.length;

/** The number of levels in Circuits, the second campaign. */
export const CIRCUITS_LENGTH: number = CIRCUIT_FILES.length;

/** Where a player is in the campaign. Replace `play` as it is clicked and advanced. */
export interface Campaign {
  /** The level's number, from 1. */
  readonly number: number;
  /** The play of that level. */
  readonly play: Play;
}

/**
 * Gives a level of the campaign.
 *
 * @param number - From 1 to `CAMPAIGN_LENGTH`.
 * @returns The level.
 * @throws `SlideError` with `out-of-range` for any other number.
 */
export function campaignLevel(number: number): Level {
  requireWithin('level', number, 1, CAMPAIGN_LENGTH);
  return readLevel(LEVEL_FILES[number - 1]);
}

/**
 * Gives a level of Circuits, the second campaign, whose small levels have junctions and relays.
 *
 * @param number - From 1 to `CIRCUITS_LENGTH`.
 * @returns The level.
 * @throws `SlideError` with `out-of-range` for any other number.
 */
export function circuitLevel(number: number): Level {
  requireWithin('level', number, 1, CIRCUITS_LENGTH);
  return readLevel(CIRCUIT_FILES[number - 1]);
}

/**
 * Starts the campaign, or takes it up again.
 *
 * @param number - The level to start at, by default the first.
 * @returns The campaign at the start of that level.
 * @throws `SlideError` with `out-of-range` if there is no such level.
 */
export function startCampaign(number = 1): Campaign {
  return { number, play: startPlay(campaignLevel(number)) };
}

/**
 * Goes on once the player has seen how a level ended.
 *
 * @param campaign - Where the player is. It is returned as it is if its play has not ended.
 * @returns The same level's start after a collision, the next level after a clearing, or `undefined`
 * once the last level is cleared.
 * @example
 * ```ts
 * import { playScript } from '@proj/slide-geometry';
 * import { campaignLevel, continueCampaign } from '@proj/slide-geometry/campaign';
 *
 * const { play } = playScript(campaignLevel(1), [{ at: 0, click: 'B' }, { at: 1, click: 'A' }]);
 * console.log(continueCampaign({ number: 1, play })?.number); // => 2
 * ```
 */
export function continueCampaign(campaign: Campaign): Campaign | undefined {
  const { number, play } = campaign;
  if (play.status === 'playing') return campaign;
  if (play.status === 'collision') return startCampaign(number);
  return number < CAMPAIGN_LENGTH ? startCampaign(number + 1) : undefined;
}
