import { alerts } from '@proj/ui';
import { workers } from './workers.js';
import type { Row } from './rows.js';

/** The rows of a list, or an error that says what is wrong. An alert names what was not read. */
export async function readList(text: string): Promise<Row[]> {
  alerts.dismiss('ignored');
  const { rows, ignored } = await workers.run((jobs) => jobs.readList(text));
  if (ignored) {
    const titles = ignored.map((title) => `"${title}"`).join(', ');
    alerts.show('ignored', { tone: 'hint', text: `Ignored in the list: ${titles}.` });
  }
  return rows;
}
