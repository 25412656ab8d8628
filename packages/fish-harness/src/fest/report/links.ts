import type { FestResult } from '../result.js';

export const INDEX_PAGE = 'index.html';
export const GRADES_FILE = 'grades.csv';

const LONGEST_SLUG = 40;

/** Where things are in a report. */
export class Links {
  private readonly pages = new Map<string, string>();
  private readonly numbers: ReadonlyMap<string, number>;

  constructor({ teams, pairs }: FestResult) {
    this.numbers = new Map(pairs.map(({ file }, index) => [file, index + 1]));
    const taken = new Set<string>();
    for (const { name } of teams) {
      const stem = ['team', ...wordsOf(name)].join('-').slice(0, LONGEST_SLUG);
      let page = `${stem}.html`;
      for (let number = 2; taken.has(page); number++) page = `${stem}.${number}.html`;
      taken.add(page);
      this.pages.set(name, page);
    }
  }

  /** The name of a team's file, which is safe in a URL and on any file system. */
  pageOf(team: string): string {
    return this.pages.get(team) ?? INDEX_PAGE;
  }

  /** The `id` of a pair on a team's page. */
  anchorOf(file: string): string {
    return `pair-${this.numbers.get(file) ?? 0}`;
  }
}

function wordsOf(name: string): string[] {
  return name.normalize('NFKD').replace(/[\u0300-\u036f]/g, '').toLowerCase().match(/[a-z\d]+/g)
    ?? [];
}
