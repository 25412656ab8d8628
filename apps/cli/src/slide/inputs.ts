import { type Level, parseLevel, parseScript, type Script } from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH, campaignLevel } from '@proj/slide-geometry/campaign';
import { CommandError } from '../io/exit.js';
import { readOne } from '../io/one-value.js';

export const LEVEL_HELP =
  `a level file, a campaign level from 1 to ${CAMPAIGN_LENGTH}, or "-" for standard input`;
export const SCRIPT_HELP = 'a click script [{"at": seconds, "click": id}, ...]';

export async function readLevel(name: string | undefined): Promise<Level> {
  if (name === undefined || !/^\d+$/.test(name)) {
    return readOne(name, 'a level, as JSON', parseLevel);
  }
  if (Number(name) >= 1 && Number(name) <= CAMPAIGN_LENGTH) return campaignLevel(Number(name));
  throw new CommandError(
    `the campaign has levels 1 to ${CAMPAIGN_LENGTH}; for a file named ${name}, write ./${name}`,
  );
}

export function readScript(file: string | undefined, level: Level): Promise<Script> {
  return readOne(file, SCRIPT_HELP, (value) => parseScript(value, level));
}
