// Not `\p{...}`, whose tables would be loaded at the start of every harness.
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/**
 * Returns the text with every character that could steer a terminal, break a line or reorder its
 * neighbours spelled out, as in `\u202e`. A line of JSON stays JSON with the same value.
 */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
