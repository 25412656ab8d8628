import { type Monster, parseMonsters } from '@proj/capture';
import { CommandError } from '../io/exit.js';
import { nameOf, readWhole, sourcePrefix } from '../io/input.js';
import { printable, tell } from '../io/output.js';
import { decodeChunks } from '../io/text.js';
import type { Fault } from './listing.js';
import { listCsv } from './monsters-csv.js';
import { listJson } from './monsters-json.js';

const MAX_MEBIBYTES = 64;

/** The monsters of a CSV or JSON file. If any row is bad, it reports them all and throws. */
export function readMonsterFile(file: string | undefined): Monster[] {
  const source = sourcePrefix(file);
  const text = [...decodeChunks([readWhole(file, MAX_MEBIBYTES)], nameOf(file))].join('').replace(
    /\r\n?/g,
    '\n',
  );
  if (text.trim() === '') {
    throw new CommandError(`${source}the input is empty; expected CSV or JSON`);
  }
  if (text.includes('\0')) {
    throw new CommandError(`${source}this is not a text file; save a workbook as CSV first`);
  }

  const { entries, faults } = (looksLikeJson(text) ? listJson : listCsv)(text, source);
  const parsed = parseMonsters(entries.map(({ value }) => value));
  if (parsed.ok && faults.length === 0) return parsed.value;

  const badValues = (parsed.ok ? [] : parsed.errors).map(
    ({ path: [index, key], reason }): Fault => {
      const entry = entries[Number(index)];
      if (!entry) throw new CommandError(source + reason);
      const field = key?.toString();
      return { ...entry.placeOf(field), reason: field ? `${field}: ${reason}` : reason };
    },
  );
  const all = [...faults, ...badValues].sort((a, b) => a.line - b.line || a.column - b.column);
  for (const { line, column, reason } of all) {
    tell(printable(`${source}line ${line}, column ${column}: ${reason}`));
  }
  throw new CommandError(
    `${all.length} ${all.length === 1 ? 'problem' : 'problems'}, so nothing was ranked`,
  );
}

/** A title above a CSV header may start with a bracket too, as in `[draft] Monsters`. */
function looksLikeJson(text: string): boolean {
  return /^(\s*\/[/*].*\n)*\s*(\{\s*(["'“}/]|\w+:|$)|\[\s*([[\]{/]|null|$))/.test(text);
}
