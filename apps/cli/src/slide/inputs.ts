import { escapeControls } from '@proj/common';
import {
  type Inspection,
  inspectLevel,
  type Level,
  parseScript,
  type Script,
  type UnknownKey,
} from '@proj/slide-geometry';
import { campaignLevel, CAMPAIGNS } from '@proj/slide-geometry/campaign';
import { CommandError } from '../io/exit.js';
import { sourcePrefix } from '../io/input.js';
import { readOne } from '../io/one-value.js';
import { tell } from '../io/output.js';

export const LEVEL_HELP = `a level file, a campaign level from 1 to ${CAMPAIGNS.tangles.length} `
  + `or from circuits:1 to circuits:${CAMPAIGNS.circuits.length}, or "-" for standard input`;
export const SCRIPT_HELP =
  'a click script [{"at": seconds, "click": id}, ...], or the output of "slide solve --json"';

/** A refusal names this many unknown keys, and counts the rest. */
const MOST_KEYS_NAMED = 20;

interface LevelInput {
  readonly level: Level;
  readonly unknownKeys: readonly UnknownKey[];
}

/** An invalid level is an error that lists its problems. `onInvalid` hears of it first. */
export async function readLevel(
  name: string | undefined,
  onInvalid?: (inspection: Inspection) => void,
): Promise<LevelInput> {
  const [, circuits, digits] = /^(circuits:)?(\d+)$/.exec(name ?? '') ?? [];
  if (digits === undefined) return readLevelFile(name, onInvalid);
  const campaign = circuits ? 'circuits' : 'tangles';
  const { length } = CAMPAIGNS[campaign];
  const number = Number(digits);
  if (number >= 1 && number <= length) {
    return { level: campaignLevel(number, { campaign }), unknownKeys: [] };
  }
  throw new CommandError(
    `the campaign has levels 1 to ${length}; for a file named ${name ?? ''}, write ./${name ?? ''}`,
  );
}

async function readLevelFile(
  file: string | undefined,
  onInvalid?: (inspection: Inspection) => void,
): Promise<LevelInput> {
  const json = await readOne(file, 'a level, as JSON', (value) => ({ ok: true, value }));
  const inspection = inspectLevel(json);
  const { problems, hasMore, unknownKeys, draft } = inspection;
  if (problems.length === 0) return { level: draft, unknownKeys };
  onInvalid?.(inspection);

  // A mistyped key is often the cause of a problem.
  const keys = unknownKeys.slice(0, MOST_KEYS_NAMED).map(({ message }) => message);
  if (unknownKeys.length > keys.length) keys.push(`and ${unknownKeys.length - keys.length} more`);
  const isOne = problems.length === 1;
  if (!isOne) {
    problems.forEach(({ message }, index) => {
      tell(escapeControls(`${index + 1}. ${message}`));
    });
  }
  const count = `the level has ${hasMore ? 'over ' : ''}${problems.length} problems`;
  const summary = isOne ? problems.map(({ message }) => message) : [count];
  throw new CommandError(sourcePrefix(file) + [...summary, ...keys].join('; '));
}

export function readScript(file: string | undefined, level: Level): Promise<Script> {
  return readOne(file, SCRIPT_HELP, (value) => parseScript(value, level));
}
