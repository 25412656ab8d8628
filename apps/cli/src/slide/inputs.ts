import {
  findUnknownKeys,
  type Level,
  parseLevel,
  parseScript,
  type Script,
  type UnknownKey,
} from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH, campaignLevel } from '@proj/slide-geometry/campaign';
import { CommandError } from '../io/exit.js';
import { sourcePrefix } from '../io/input.js';
import { readOne } from '../io/one-value.js';

export const LEVEL_HELP =
  `a level file, a campaign level from 1 to ${CAMPAIGN_LENGTH}, or "-" for standard input`;
export const SCRIPT_HELP =
  'a click script [{"at": seconds, "click": id}, ...], or the output of "slide solve --json"';

/** A refusal names this many unknown keys, and counts the rest. */
const MOST_KEYS_NAMED = 20;

interface LevelInput {
  readonly level: Level;
  readonly unknownKeys: readonly UnknownKey[];
}

export async function readLevel(name: string | undefined): Promise<LevelInput> {
  if (name === undefined || !/^\d+$/.test(name)) return readLevelFile(name);
  const number = Number(name);
  if (number >= 1 && number <= CAMPAIGN_LENGTH) {
    return { level: campaignLevel(number), unknownKeys: [] };
  }
  throw new CommandError(
    `the campaign has levels 1 to ${CAMPAIGN_LENGTH}; for a file named ${name}, write ./${name}`,
  );
}

async function readLevelFile(file: string | undefined): Promise<LevelInput> {
  const json = await readOne(file, 'a level, as JSON', (value) => ({ ok: true, value }));
  const parsed = parseLevel(json);
  const unknownKeys = findUnknownKeys(json);
  if (parsed.ok) return { level: parsed.value, unknownKeys };

  // A mistyped key is often the cause of the problem.
  const named = unknownKeys.slice(0, MOST_KEYS_NAMED);
  const messages = [parsed.error, ...named].map(({ message }) => message);
  const rest = unknownKeys.length - named.length;
  if (rest > 0) messages.push(`and ${rest} more`);
  throw new CommandError(sourcePrefix(file) + messages.join('; '));
}

export function readScript(file: string | undefined, level: Level): Promise<Script> {
  return readOne(file, SCRIPT_HELP, (value) => parseScript(value, level));
}
