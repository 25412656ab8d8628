import { counted } from '@proj/common';
import { drawSvg } from '@proj/fish-core/pictures';
import type { Harness } from '../../harnesses/identify.js';
import { formatMismatch } from '../../report/mismatch.js';
import { isValid, type JudgedPair, type ValidPair } from '../pair.js';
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

/** Writes the teams' pages. Many teams fail on the same pair, so each pair is drawn only once. */
export class TeamPages {
  private readonly pictures = new Map<JudgedPair, Html>();

  constructor(private readonly fest: FestResult, private readonly links: Links) {}

  pageOf(team: TeamResult): string {
    const { name, submitted, accepted, passed, failed, caught, note } = team;
    const own = this.fest.pairs.filter((pair) => pair.team === name);
    const rejections = own.flatMap((pair) =>
      isValid(pair) ? [] : [this.card(pair, pair.status, markup`<p>${pair.reason}</p>`)]
    );
    return page(
      `${name}: test fest`,
      markup`<p><a href="${INDEX_PAGE}">Test fest: ${this.fest.harness}</a></p>
<h1>${name}</h1>
<ul>
<li>Pairs accepted: ${accepted} of ${submitted}</li>
<li>Tests passed: ${passed} of ${passed + failed}</li>
<li>Other teams' programs caught out: ${caught.length}</li>
${note && markup`<li>Note: ${note}</li>`}</ul>
${section('Pairs that were accepted', own.filter(isValid).map((pair) => this.acceptance(pair)))}
${section('Pairs that were not accepted', rejections)}
${section('Tests that were not passed', this.failures(team))}`,
    );
  }

  private acceptance(pair: ValidPair): Html {
    const { length } = this.fest.teams.filter(({ name, passed, failures }) =>
      name !== pair.team && passed > 0 && failures.some(({ file }) => file === pair.file)
    );
    const isShared = pair.sameAs !== undefined
      || this.fest.pairs.some((other) => isValid(other) && other.sameAs === pair.file);
    const mark = isShared ? ' Another team handed in the same input.' : '';
    return markup`<p>${pair.file} caught out ${counted(length, 'other program')}.${mark}</p>\n`;
  }

  private failures({ whyNoProgram, failures }: TeamResult): Html[] {
    if (whyNoProgram !== undefined) return [markup`<p>Nothing was run: ${whyNoProgram}.</p>`];
    const byFile = new Map(failures.map((failure) => [failure.file, failure]));
    return this.fest.pairs.filter(isValid).flatMap((pair) => {
      const failure = byFile.get(pair.file);
      return failure ? [this.card(pair, failure.message, details(pair, failure))] : [];
    });
  }

  private card(pair: JudgedPair, verdict: string, body: Html): Html {
    return markup`<article id="${this.links.anchorOf(pair.file)}">
<div><h3>${pair.file}: ${verdict}</h3>
${body}</div>
${this.pictureOf(pair)}
</article>\n`;
  }

  private pictureOf(pair: JudgedPair): Html | undefined {
    const { scene, status } = pair;
    if (!scene) return undefined;
    const caption = status === 'invalid'
      ? 'The input as it was given.'
      : CAPTIONS[this.fest.harness];
    const picture = this.pictures.get(pair)
      ?? markup`<figure>${{ markup: drawSvg(scene) }}<figcaption>${caption}</figcaption></figure>`;
    this.pictures.set(pair, picture);
    return picture;
  }
}

function section(title: string, parts: readonly Html[]): Html | undefined {
  return parts.length > 0 ? markup`<h2>${title}</h2>\n${parts}` : undefined;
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
