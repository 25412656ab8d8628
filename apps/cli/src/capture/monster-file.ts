import type { Monster } from '@proj/capture';
import { parseMonsterList } from '@proj/capture/lists';
import { CommandError } from '../io/exit.js';
import { announceWait, nameOf, readChunksUpTo, sourcePrefix } from '../io/input.js';
import { printable, tell } from '../io/output.js';
import { decodeChunks } from '../io/text.js';

export const MONSTER_FILE =
  'CSV or JSON with latitude, longitude, appears, exists and, if wanted, name';

const MAX_MEBIBYTES = 64;

/** The monsters of a CSV or JSON file. If any row is bad, it lists the problems and throws. */
export async function readMonsterFile(
  file: string | undefined,
  toBe: 'ranked' | 'planned',
): Promise<Monster[]> {
  await announceWait(file, MONSTER_FILE);
  const parsed = parseMonsterList(decodeChunks(readChunksUpTo(file, MAX_MEBIBYTES), nameOf(file)));
  if (parsed.ok) return parsed.value;

  const source = sourcePrefix(file);
  const { error, errors, errorCount } = parsed;
  const concernsWholeList = error.path.length === 0;
  if (concernsWholeList) throw new CommandError(source + error.message);

  for (const { message } of errors) tell(printable(source + message));
  if (errorCount > errors.length) tell(`and ${errorCount - errors.length} more`);
  const problems = errorCount === 1 ? 'problem' : 'problems';
  throw new CommandError(`${errorCount} ${problems}, so nothing was ${toBe}`);
}
