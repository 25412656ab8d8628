import { type CampaignName, CAMPAIGNS } from '@proj/slide-geometry/campaign';
import { addressOf } from '../shell/route.js';

/** A campaign, with any endless levels that follow it. */
export interface Series {
  readonly campaign: CampaignName;
  /** What the storage calls it. */
  readonly name: 'main' | 'circuits';
  readonly title: string;
  /** Of the campaign alone. */
  readonly length: number;
  /** The highest number that has a level. */
  readonly last: number;
}

/** A level of a series, unlike one from a file, a link or the editor. */
export interface NumberedLevel {
  readonly series: Series;
  readonly number: number;
}

export const LAST_LEVEL = 999_999_999;
export const MAIN: Series = {
  ...CAMPAIGNS.tangles,
  campaign: 'tangles',
  name: 'main',
  last: LAST_LEVEL,
};
export const CIRCUITS: Series = {
  ...CAMPAIGNS.circuits,
  campaign: 'circuits',
  name: 'circuits',
  last: CAMPAIGNS.circuits.length,
};

export function numbersOf({ length }: Series): number[] {
  return Array.from({ length }, (_, index) => index + 1);
}

export function pathOf({ series, number }: NumberedLevel): string[] {
  return series === MAIN ? [String(number)] : [series.name, String(number)];
}

export function levelAddress(numbered: NumberedLevel): string {
  return addressOf('slide', ...pathOf(numbered));
}

export function numberedLevelAt(path: readonly string[]): NumberedLevel | undefined {
  const series = path[0] === CIRCUITS.name ? CIRCUITS : MAIN;
  const digits = path[series === MAIN ? 0 : 1] ?? '';
  const number = Number(digits);
  return /^[1-9]\d*$/.test(digits) && number <= series.last ? { series, number } : undefined;
}

export function titleOf({ series, number }: NumberedLevel): string {
  if (series === CIRCUITS) return `Circuit ${number}`;
  return number > series.length ? `Endless ${number - series.length}` : `Level ${number}`;
}
