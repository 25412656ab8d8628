import { escapeMarkup } from '@proj/common';
import { STYLE } from './style.js';

/** Markup of our own, which a template takes as it is. */
export interface Html {
  readonly markup: string;
}

type Content = string | number | Html | undefined | readonly Content[];

/** A template in which every string stays text, both in an element and in a quoted attribute. */
export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...contents.map(render)) };
}

function render(content: Content): string {
  if (typeof content === 'object') {
    return 'markup' in content ? content.markup : content.map(render).join('');
  }
  return escapeMarkup(String(content ?? ''));
}

/** Text whose line ends are kept. */
export function preformatted(text: string): Html {
  return markup`<pre>${text.split('\n').map((line) => markup`${line}\n`)}</pre>`;
}

/** A whole page. It runs no script and loads nothing, so it can be sent on alone. */
export function page(title: string, body: Html): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
<main>
${body}
</main>
</html>
`.markup;
}
