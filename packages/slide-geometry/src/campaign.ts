import { LEVEL_FILES } from './campaign/level-files.js';
import type { Level } from './level/level.js';
import { readLevel } from './level/parse.js';
import { type Play, startPlay } from './play/play.js';
import { requireWithin } from './input/problem.js';

export const CAMPAIGN_LENGTH: number = LEVEL_FILES.length;

/** Where a player is in the campaign. Replace `play` as it is clicked and advanced. */
export interface Campaign {
  /** From 1. */
  readonly number: number;
  readonly play: Play;
}

export function campaignLevel(number: number): Level {
  requireWithin('level', number, 1, CAMPAIGN_LENGTH);
  return readLevel(LEVEL_FILES[number - 1]);
}

export function startCampaign(number = 1): Campaign {
  return { number, play: startPlay(campaignLevel(number)) };
}

/**
 * Goes on once the player has seen how a level ended: to its start after a collision, and to the
 * next level after clearing it. `undefined` means that the last level was cleared.
 */
export function continueCampaign(campaign: Campaign): Campaign | undefined {
  const { number, play } = campaign;
  if (play.status === 'playing') return campaign;
  if (play.status === 'collision') return startCampaign(number);
  return number < CAMPAIGN_LENGTH ? startCampaign(number + 1) : undefined;
}
