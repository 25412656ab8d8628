// The titles of a list's columns, which are its keys if it is JSON.
import { MONSTER_FIELDS } from '../chase.js';

export const COLUMNS = [...MONSTER_FIELDS, 'name'] as const;

export type Column = (typeof COLUMNS)[number];

/** Best first: our own name, then the labels of the page and of our tables, then short forms. */
const TITLES: Record<Column, readonly string[]> = {
  latitude: ['latitude', 'monster latitude', 'lat'],
  longitude: ['longitude', 'monster longitude', 'lon', 'lng', 'long'],
  appears: ['appears', 'appears at'],
  exists: ['exists', 'stays', 'exists for', 'stays for'],
  name: ['name', 'name, if you like', 'monster name', 'monster'],
};

const BY_LETTERS = new Map(
  COLUMNS.flatMap((column) =>
    TITLES[column].map((title, index) => [lettersOf(title), { column, title, index }] as const)
  ),
);

/** Units that would make the numbers mean something else. */
const WRONG_UNIT =
  /[([]\s*(s|secs?|seconds?|h|hrs?|hours?|days?|mi|miles?|deg|degrees?|°)\s*[)\]]/i;

export interface TitleMatch {
  readonly column: Column;
  /** Of several titles for one column, that of the lowest rank is read. */
  readonly rank: number;
  readonly hasWrongUnit: boolean;
}

/** The column that a title names, whatever its case and punctuation, and with or without a unit. */
export function matchTitle(title: string): TitleMatch | undefined {
  const known = BY_LETTERS.get(lettersOf(title));
  return known && {
    column: known.column,
    rank: 2 * known.index + (title.trim().toLowerCase() === known.title ? 0 : 1),
    hasWrongUnit: known.column !== 'name' && WRONG_UNIT.test(title),
  };
}

function lettersOf(title: string): string {
  return title.toLowerCase().replace(/[([].*|[\s\p{P}]/gsu, '');
}

/** The columns that a ranking or a route adds to a list. */
const RESULTS = new Set(
  'rank number status distance arrival caught disappearance lateness verdict goal slowestSpeed'
    .split(' '),
);

/** Whether a row with these further columns is of a ranking or a route that we wrote. */
export function isOwnOutput(unread: readonly string[]): boolean {
  return ['number', 'arrival', 'verdict'].every((title) => unread.includes(title));
}

export function isResult(title: string): boolean {
  return RESULTS.has(title);
}
