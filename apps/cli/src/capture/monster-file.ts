import type { Monster } from '@proj/capture';
import { parseMonsterList } from '@proj/capture/lists';
import { CommandError } from '../io/exit.js';
import { nameOf, readChunksUpTo, sourcePrefix } from '../io/input.js';
import { printable, tell } from '../io/output.js';
import { decodeChunks } from '../io/text.js';

const MAX_MEBIBYTES = 64;

/** The monsters of a CSV or JSON file. If any row is bad, it lists the problems and throws. */
export function readMonsterFile(file: string | undefined): Monster[] {
  const parsed = parseMonsterList(decodeChunks(readChunksUpTo(file, MAX_MEBIBYTES), nameOf(file)));
  if (parsed.ok) return parsed.value;

  const source = sourcePrefix(file);
  const { error, errors, errorCount } = parsed;
  const concernsWholeList = error.path.length === 0;
  if (concernsWholeList) throw new CommandError(source + error.message);

  for (const { message } of errors) tell(printable(source + message));
  if (errorCount > errors.length) tell(`and ${errorCount - errors.length} more`);
  const problems = errorCount === 1 ? 'problem' : 'problems';
  throw new CommandError(`${errorCount} ${problems}, so nothing was ranked`);
}
