import { diffArrays } from 'diff';
import type { Finding, Mistake } from './mistake.js';

/** `mended` are the lines that were printed, with the right values put in. */
export function compareWording(
  expected: string[],
  mended: string[],
  printed: readonly string[],
  isExact: boolean,
): Finding[] {
  return differingLines(expected, mended).map(({ ours, theirs, number }): Finding => {
    const line = { number, expected: expected[ours ?? -1], actual: printed[theirs ?? -1] };
    const [fault, reason] = describeWording(line, isExact);
    return {
      key: reason === undefined ? `${fault} ${ours ?? withoutNumbers(line.actual)}` : reason,
      kind: 'wording',
      message: `wrong wording: line ${number} ${fault}`,
      line,
      ...reason !== undefined && { reason },
    };
  });
}

interface DifferingLine {
  readonly number: number;
  readonly ours?: number;
  readonly theirs?: number;
}

/** Lines that are missing, added or joined side by side count as one difference, at the first. */
function differingLines(expected: string[], printed: string[]): DifferingLine[] {
  const differences: DifferingLine[] = [];
  let [ours, theirs, missing, extra] = [0, 0, 0, 0];
  const end = { added: false, removed: false, count: 0 };
  for (const { added, removed, count } of [...diffArrays(expected, printed), end]) {
    if (removed) missing += count;
    else if (added) extra += count;
    else {
      for (let index = 0; index < (missing === extra ? missing : 1); index++) {
        differences.push({
          number: theirs + index + 1,
          ...missing > 0 && { ours: ours + index },
          ...extra > 0 && { theirs: theirs + index },
        });
      }
      [ours, theirs, missing, extra] = [ours + missing + count, theirs + extra + count, 0, 0];
    }
  }
  return differences;
}

/** What is wrong with a line, and the cause if it is one that many lines can share. */
function describeWording(
  { expected, actual }: NonNullable<Mistake['line']>,
  isExact: boolean,
): readonly [fault: string, reason?: string] {
  if (expected === undefined) {
    return actual?.trim() ? ['is extra'] : ['is extra', 'the output has no empty lines'];
  }
  if (actual === undefined) {
    return expected ? ['is missing'] : ['is missing', 'the last line has a line end too'];
  }
  if (isExact && actual.endsWith('\r')) return ['differs', 'a line ends in LF, and not in CRLF'];
  if (expected.trimEnd() === actual.trimEnd()) {
    return ['differs at its end', 'each prompt ends in one space, and no other line ends in any'];
  }
  if (actual.replace(/\s/g, ' ') === expected) {
    return ['differs', 'words are separated by plain spaces, and not by tabs or no-break spaces'];
  }
  if (expected.trimEnd().endsWith(':') && actual.startsWith(expected.trimEnd())) {
    return ['goes on', 'when the input is piped, each prompt is a line of its own'];
  }
  return withoutNumbers(expected) === withoutNumbers(actual) && !expected.includes('(')
    ? ['writes its number in another way']
    : ['differs'];
}

function withoutNumbers(text = ''): string {
  return text.replace(/[\d.,]*\d/g, '');
}
