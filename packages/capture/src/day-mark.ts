export const MINUTES_IN_A_DAY = 1440;

/** As in `(+1 day)`, `-1d` or a timetable's `+1`. A leading zero would be a time zone's. */
const COUNTED_DAYS = /(?<sign>[+\-−–])\s?(?<count>\d)\s?(?:d|days?)?/;
const NAMED_DAY = /(?<word>today|tomorrow|next day|yesterday|previous day)/;
const MARK = `[([]?(?:${COUNTED_DAYS.source}|${NAMED_DAY.source})[)\\]]?`;
const MARK_AFTER = new RegExp(`${MARK}$`, 'i');
const MARK_BEFORE = new RegExp(`^${NAMED_DAY.source}`, 'i');

const DAYS_BY_WORD: Partial<Record<string, number>> = {
  tomorrow: 1,
  'next day': 1,
  yesterday: -1,
  'previous day': -1,
};

/** Parts a text such as `00:10 (+1 day)` into the time and the days by which it is moved. */
export function splitDayMark(text: string): { time: string; days: number } | undefined {
  const match = MARK_AFTER.exec(text) ?? MARK_BEFORE.exec(text);
  if (!match) return undefined;
  const { sign, count, word }: Partial<Record<string, string>> = match.groups ?? {};
  return {
    time: text.slice(0, match.index).trim() + text.slice(match.index + match[0].length).trim(),
    days: word ? DAYS_BY_WORD[word.toLowerCase()] ?? 0 : Number(count) * (sign === '+' ? 1 : -1),
  };
}

export function formatDayMark(days: number): string {
  return `(${days > 0 ? '+' : ''}${days} ${Math.abs(days) === 1 ? 'day' : 'days'})`;
}
