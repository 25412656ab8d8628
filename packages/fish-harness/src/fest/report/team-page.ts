import type { Harness } from '@proj/fish-core/harness';
import { drawSvg } from '@proj/fish-core/pictures';
import { formatMismatch } from '../../report/mismatch.js';
import { isValid, type JudgedPair, type RejectedPair, type ValidPair } from '../pair.js';
import type { FestFailure, FestResult, TeamResult } from '../result.js';
import { type Html, markup, page, preformatted } from './html.js';
import { INDEX_PAGE, type Links } from './links.js';

const CAPTIONS: Readonly<Record<Harness, string>> = {
  xtree: 'After the given move, which ended on the outlined tile. An arrow shows our answer.',
  xstrategy: 'The given state. An arrow shows our answer.',
  xboard: 'The given board, with the position outlined.',
  xstate: 'The given state. An arrow shows the step in our answer.',
  xref: 'The end of the game.',
};

export function teamPage(fest: FestResult, team: TeamResult, links: Links): string {
  const { name, submitted, accepted, passed, failed, caught } = team;
  const own = fest.pairs.filter((pair) => pair.team === name);
  const rejections = own.flatMap((pair) => isValid(pair) ? [] : [rejection(fest, pair, links)]);
  return page(
    `${name}: test fest`,
    markup`<p><a href="${INDEX_PAGE}">Test fest: ${fest.harness}</a></p>
<h1>${name}</h1>
<ul>
<li>Pairs accepted: ${accepted} of ${submitted}</li>
<li>Tests passed: ${passed} of ${passed + failed}</li>
<li>Other teams' programs caught out: ${caught.length}</li>
</ul>
${section('Pairs that were accepted', own.filter(isValid).map((pair) => acceptance(fest, pair)))}
${section('Pairs that were not accepted', rejections)}
${section('Tests that were not passed', failures(fest, team, links))}`,
  );
}

function section(title: string, parts: readonly Html[]): Html | undefined {
  return parts.length > 0 ? markup`<h2>${title}</h2>\n${parts}` : undefined;
}

function acceptance({ teams }: FestResult, pair: ValidPair): Html {
  const { length } = teams.filter(({ name, whyNoProgram, failures }) =>
    name !== pair.team && whyNoProgram === undefined
    && failures.some(({ file }) => file === pair.file)
  );
  const programs = length === 1 ? 'program' : 'programs';
  return markup`<p>${pair.file} caught out ${length} other ${programs}.</p>\n`;
}

function rejection({ harness }: FestResult, pair: RejectedPair, links: Links): Html {
  const caption = pair.status === 'invalid' ? 'The input as it was given.' : CAPTIONS[harness];
  return card(pair, pair.status, markup`<p>${pair.reason}</p>`, caption, links);
}

function failures({ harness, pairs }: FestResult, team: TeamResult, links: Links): Html[] {
  const { whyNoProgram } = team;
  if (whyNoProgram !== undefined) return [markup`<p>Nothing was run: ${whyNoProgram}.</p>`];
  const byFile = new Map(team.failures.map((failure) => [failure.file, failure]));
  return pairs.filter(isValid).flatMap((pair) => {
    const failure = byFile.get(pair.file);
    if (!failure) return [];
    return [card(pair, failure.message, details(pair, failure), CAPTIONS[harness], links)];
  });
}

function details({ input, explanation }: ValidPair, failure: FestFailure): Html {
  // Without an answer to compare, it is what the program printed that is shown.
  const kind = failure.actual === undefined ? 'bad-output' : 'wrong-answer';
  const neighbours = explanation.neighbours
    ?.map(({ direction, reason }) => markup`<li>${direction}: ${reason}</li>`);
  return markup`${preformatted(formatMismatch({ ...failure, kind }))}
<p>${explanation.reason}</p>
${neighbours && markup`<ul>${neighbours}</ul>`}
<details><summary>The input</summary>${
  preformatted(input.replaceAll('\t', '  ').trim())
}</details>`;
}

function card(
  { file, scene }: JudgedPair,
  verdict: string,
  body: Html,
  caption: string,
  links: Links,
): Html {
  const picture = scene
    && markup`<figure>${{ markup: drawSvg(scene) }}<figcaption>${caption}</figcaption></figure>`;
  return markup`<article id="${links.anchorOf(file)}">
<div><h3>${file}: ${verdict}</h3>
${body}</div>
${picture}
</article>\n`;
}
