import type { Monster, Player } from '@proj/capture';
import { describeOtherDays, findOtherDays, parseMonsterList } from '@proj/capture/lists';
import { counted, escapeControls } from '@proj/common';
import { CommandError } from '../io/exit.js';
import { announceWait, readChunksUpTo, sourcePrefix } from '../io/input.js';
import { tell } from '../io/output.js';
import { readText } from '../io/text.js';

export const MONSTER_FILE =
  'CSV or JSON with latitude, longitude, appears, exists and, if wanted, name';

const MAX_MEBIBYTES = 64;

/**
 * The monsters of a CSV or JSON file. It says what it ignored, and which times may be meant for
 * another day than the player's. If any row is bad, it lists the problems and throws.
 */
export async function readMonsterFile(
  file: string | undefined,
  player: Player,
  toBe: 'ranked' | 'planned',
): Promise<Monster[]> {
  await announceWait(file, MONSTER_FILE);
  const parsed = parseMonsterList(readText(file, readChunksUpTo(file, MAX_MEBIBYTES)));
  const source = sourcePrefix(file);
  const note = (text: string): void => {
    tell(escapeControls(source + text));
  };
  if (parsed.ok) {
    const { value: monsters, ignored } = parsed;
    if (ignored) note(`Ignored: ${ignored.map((title) => JSON.stringify(title)).join(', ')}.`);
    describeOtherDays(findOtherDays(player, monsters)).forEach(note);
    return monsters;
  }

  const { error, errors, errorCount } = parsed;
  const concernsWholeList = error.path.length === 0;
  if (concernsWholeList) throw new CommandError(source + error.message);

  for (const { message } of errors) note(message);
  if (errorCount > errors.length) tell(`and ${errorCount - errors.length} more`);
  throw new CommandError(`${counted(errorCount, 'problem')}, so nothing was ${toBe}`);
}
