import { shorten } from '@proj/common';

const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Writes each character that cannot be seen, or told from a hyphen, as its code point, such as `<U+200B>`. */
export function spell(text: string): string {
  return text.replace(new RegExp(`${INVISIBLE.source}|(?!-)\\p{Dash}`, 'gu'), (character) => {
    const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${digits.padStart(4, '0')}>`;
  });
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

const MOST_LISTED = 40;

export function listPaths(paths: readonly string[]): string {
  const more = paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : '';
  return paths.slice(0, MOST_LISTED).map(spell).join(', ') + more;
}

const NAMES_ERROR = /error|exception|panic|not found|no such|cannot|denied|failed/i;
/** Frames of a trace, warnings, and what make and Maven say after any failure. */
const SAYS_LITTLE =
  /^(at |make(\[\d+\])?: (Entering|Leaving)|\[(INFO|WARNING)\]|npm warn|\[ERROR\]( (\[Help|To see|Re-run|For more)|$))/;
const LONGEST_LINE = 200;

/** The last two lines of what a program wrote, after the first that names an error, as one line. */
export function endOfOutput(output: string): string {
  // eslint-disable-next-line no-control-regex -- Maven colours its output even in a pipe.
  const all = output.replace(/\u001b\[[\d;]*m/g, '').split('\n')
    .map((line) => line.trim().replace(/[ \t]+/g, ' ')).filter(Boolean);
  const telling = all.filter((line) => !SAYS_LITTLE.test(line));
  const lines = telling.length > 0 ? telling : all;
  const cause = lines.slice(0, -2).find((line) => NAMES_ERROR.test(line));
  return [...cause === undefined ? [] : [cause], ...lines.slice(-2)]
    .map((line) => spell(shorten(line, LONGEST_LINE)))
    .join(' / ');
}
