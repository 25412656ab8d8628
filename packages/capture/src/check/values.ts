// Finds the values in a calculator's report, however it has worded it.
import { diffArrays } from 'diff';

/** In the order of the report. */
const VALUES = [
  'id',
  'list',
  'noticed',
  'distance',
  'arrival',
  'disappearance',
  'verdict',
] as const;
export type ValueName = (typeof VALUES)[number];

const TOKEN = new RegExp(
  [
    String.raw`(?<number>-?(?:\d+(?:,\d+)*(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?|\bnan\b|\binfinity\b)`,
    String.raw`(?<verdict>\b(?:(?:hi\w*[ _-]*)?(?:un)?likely|definitely|unsure)\b)`,
    String.raw`(?<list>\b(?:lucky|normal)\b)`,
    '[a-z]+',
  ].join('|'),
  'gi',
);

/** A terminal's code for a colour, whose number is no value and whose `m` is part of no word. */
const COLOUR = /\p{Cc}\[[\d;]*m/gu;

interface Token {
  readonly text: string;
  readonly offset: number;
  /** It is absent for a plain word. */
  readonly kind?: string;
  readonly name?: ValueName;
}

export interface WrongValue {
  readonly name: ValueName;
  readonly expected: string;
  readonly actual: string;
  /** Where it starts in what was printed. */
  readonly offset: number;
  /** The index of our line that has it. */
  readonly line: number;
}

/** The values that differ in more than how they are written. */
export function findWrongValues(expected: string, printed: string): WrongValue[] {
  const [ours, theirs] = [withNames(tokensOf(expected)), tokensOf(printed)];
  const comparator = (our: Token, their: Token): boolean =>
    our.name ? our.kind === their.kind : our.text.toLowerCase() === their.text.toLowerCase();
  const wrong: WrongValue[] = [];
  let ourIndex = 0;
  for (const { added, removed, count, value } of diffArrays(ours, theirs, { comparator })) {
    // A number with none of our words beside it could be any value.
    const matched = added || removed || value.every(({ kind }) => kind === 'number') ? [] : value;
    for (const [index, { text: actual, offset }] of matched.entries()) {
      const our = ours[ourIndex + index];
      if (our.name && !meaningsOf(actual).includes(meaningsOf(our.text)[0] ?? NaN)) {
        const line = expected.slice(0, our.offset).split('\n').length - 1;
        wrong.push({ name: our.name, expected: our.text, actual, offset, line });
      }
    }
    if (!added) ourIndex += count;
  }
  return wrong;
}

/** Whether a program got as far as its report. No prompt names a list or a verdict. */
export function hasReport(printed: string): boolean {
  return tokensOf(printed).some(({ kind }) => kind === 'list' || kind === 'verdict');
}

function tokensOf(text: string): Token[] {
  const plain = text.replace(COLOUR, (code) => ' '.repeat(code.length));
  return Array.from(plain.matchAll(TOKEN), ({ 0: match, index, groups = {} }) => ({
    text: match,
    offset: index,
    kind: Object.keys(groups).find((kind) => groups[kind]),
  }));
}

/** The numbers before the report belong to the prompts. */
function withNames(tokens: readonly Token[]): Token[] {
  const values = tokens.filter(({ kind }) => kind).slice(-VALUES.length);
  return tokens.map((token) => ({ ...token, name: VALUES[values.indexOf(token)] }));
}

/** A comma may group thousands, or be another country's decimal point. */
export function meaningsOf(text: string): (string | number)[] {
  if (/\d/.test(text)) return [Number(text.replaceAll(',', '')), Number(text.replace(',', '.'))];
  return [text.toLowerCase().replace(/^hi\w*?[ _-]*(?=(un)?likely)/, 'highly ')];
}
