import {
  type Level,
  parseLevel,
  parseScript,
  type Result,
  type Script,
} from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH, campaignLevel } from '@proj/slide-geometry/campaign';
import { decodeChunks } from '../io/decode.js';
import { CommandError } from '../io/exit.js';
import { announceWait, readChunks, sourcePrefix } from '../io/input.js';
import { readJsonValues } from '../io/json-values.js';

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

async function readOne<T>(
  file: string | undefined,
  expects: string,
  parse: (value: unknown) => Result<T>,
): Promise<T> {
  await announceWait(file, expects);
  const source = sourcePrefix(file);
  const [first, second] = readJsonValues(decodeChunks(readChunks(file)), source);
  if (!first) throw new CommandError(`${source}the input is empty; expected ${expects}`);
  if (second) {
    throw new CommandError(
      `${source}line ${second.place.line}: a second JSON value begins; expected only ${expects}`,
    );
  }
  const parsed = parse(first.value);
  if (!parsed.ok) throw new CommandError(source + parsed.error.message);
  return parsed.value;
}
