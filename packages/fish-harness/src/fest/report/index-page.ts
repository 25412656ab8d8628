import { isValid, type ValidPair } from '../pair.js';
import type { FestFailure, FestResult, TeamResult } from '../result.js';
import { type Html, markup, page } from './html.js';
import { GRADES_FILE, type Links } from './links.js';
import { COLUMNS, countPairs } from './table.js';

const OUTCOMES: Readonly<Record<FestFailure['kind'] | 'passed', string>> = {
  passed: 'passed',
  'wrong-answer': 'wrong answer',
  'bad-output': 'bad output',
  crashed: 'crashed',
  'timed-out': 'timed out',
  'no-program': 'no program',
};

export function indexPage(fest: FestResult, links: Links): string {
  const title = `Test fest: ${fest.harness}`;
  return page(
    title,
    markup`<h1>${title}</h1>
<p>${countPairs(fest)} The grades are in <a href="${GRADES_FILE}">${GRADES_FILE}</a>.</p>
${fest.warnings?.map((warning) => markup`<p><strong>Warning:</strong> ${warning}.</p>\n`)}${
  matrix(fest, links)
}
${teamTable(fest, links)}
${sharedInputs(fest)}
${rejectedPairs(fest, links)}`,
  );
}

function matrix({ pairs, teams }: FestResult, links: Links): Html | undefined {
  const byAuthor = new Map<string | undefined, ValidPair[]>();
  for (const pair of pairs.filter(isValid)) {
    byAuthor.set(pair.team, [...byAuthor.get(pair.team) ?? [], pair]);
  }
  if (byAuthor.size === 0) return undefined;
  const key = Object.entries(OUTCOMES)
    .map(([outcome, label]) => markup`<li><span class="${outcome}"></span>${label}</li>`);
  const headings = Array.from(
    byAuthor,
    ([author = 'the staff', { length }]) =>
      markup`<th scope="col" colspan="${length}" title="${author}"><span>${author}</span></th>`,
  );
  return markup`<h2>Programs against pairs</h2>
<p>Each row is a program, and each column is a valid pair, under the team that wrote it. A failure
is a link to its details.</p>
<ul class="key">${key}</ul>
<div class="scroll"><table class="matrix">
<thead><tr><th></th>${headings}</tr></thead>
<tbody>
${teams.map((team) => matrixRow(team, [...byAuthor.values()], links))}</tbody>
</table></div>`;
}

function matrixRow(team: TeamResult, groups: readonly ValidPair[][], links: Links): Html {
  const kinds = new Map(team.failures.map(({ file, kind }) => [file, kind]));
  const cell = ({ file }: ValidPair, index: number): Html => {
    const outcome = kinds.get(file) ?? 'passed';
    const classes = index === 0 ? `first ${outcome}` : outcome;
    const link = outcome === 'passed' || outcome === 'no-program'
      ? undefined
      : markup`<a href="${links.pageOf(team.name)}#${links.anchorOf(file)}"></a>`;
    return markup`<td class="${classes}" title="${file}: ${OUTCOMES[outcome]}">${link}</td>`;
  };
  const cells = groups.map((group) => group.map(cell));
  return markup`<tr><th scope="row">${teamLink(team.name, links)}</th>${cells}</tr>\n`;
}

function teamTable({ teams }: FestResult, links: Links): Html {
  const titles = COLUMNS.map(([title]) => markup`<th class="figure">${title}</th>`);
  const rows = teams.map((team) => {
    const figures = COLUMNS.map(([, figure]) => markup`<td class="figure">${figure(team)}</td>`);
    const name = teamLink(team.name, links);
    return markup`<tr><td>${name}</td>${figures}<td>${team.note}</td></tr>\n`;
  });
  return markup`<h2>Teams</h2>
<p>Each team's pairs and how many were accepted, the tests that its program passed and failed, and
how many other teams' programs its pairs caught out.</p>
<div class="scroll"><table class="list">
<thead><tr><th>team</th>${titles}<th>note</th></tr></thead>
<tbody>
${rows}</tbody>
</table></div>`;
}

function sharedInputs({ pairs }: FestResult): Html | undefined {
  const rows = pairs.filter(isValid).flatMap(({ file, sameAs }) =>
    sameAs === undefined ? [] : [markup`<tr><td>${file}</td><td>${sameAs}</td></tr>\n`]
  );
  if (rows.length === 0) return undefined;
  return markup`<h2>Inputs that several teams handed in</h2>
<p>Each was run once, and counts for every team that handed it in.</p>
<div class="scroll"><table class="list">
<thead><tr><th>pair</th><th>has the same input as</th></tr></thead>
<tbody>
${rows}</tbody>
</table></div>`;
}

function rejectedPairs({ pairs }: FestResult, links: Links): Html | undefined {
  const rows = pairs.flatMap((pair) => {
    if (isValid(pair)) return [];
    const { team, file, status, reason } = pair;
    const link = team === undefined
      ? file
      : markup`<a href="${links.pageOf(team)}#${links.anchorOf(file)}">${file}</a>`;
    return [markup`<tr><td>${link}</td><td class="status">${status}</td><td>${reason}</td></tr>\n`];
  });
  if (rows.length === 0) return undefined;
  return markup`<h2>Pairs that were not accepted</h2>
<div class="scroll"><table class="list">
<thead><tr><th>pair</th><th>status</th><th>reason</th></tr></thead>
<tbody>
${rows}</tbody>
</table></div>`;
}

function teamLink(name: string, links: Links): Html {
  return markup`<a href="${links.pageOf(name)}">${name}</a>`;
}
