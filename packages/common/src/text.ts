// Not `\p{...}`, whose tables would be loaded at the start of every harness. With the `u` flag, a
// surrogate matches only where it is not one of a pair.
const CONTROLS =
  // eslint-disable-next-line no-control-regex
  /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]/gu;

const LONGEST_QUOTE = 40;

/**
 * Makes a user's text safe to show. Each character that could steer a terminal, break a line or
 * reorder its neighbours, or that UTF-8 or XML cannot hold, is spelled out as in JSON: `\u202e`.
 * Markup is left as it is.
 */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Text that stays text in HTML and XML, both in an element and in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return escapeControls(text).replace(/[&<>"']/g, (one) => ENTITIES[one] ?? one);
}

/** One line of JSON that is safe to show. */
export function jsonLine(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

export function shorten(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return jsonLine(shorten(text));
}

/** A count with its noun: `1 pair`, `2 pairs`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
