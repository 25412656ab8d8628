/** What can steer a terminal, reorder the text around it, or not be written in XML. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu;

const MAX_QUOTED = 40;

/**
 * Makes a level's name or an id safe to show. This library's own messages, files and pictures have
 * been through it already.
 *
 * @param text - Any text.
 * @returns The text with each control character, bidirectional control, line separator and lone
 * surrogate spelled out as in JSON, such as `\u202e`. Markup is left as it is.
 */
export function escapeControls(text: string): string {
  return text.replace(
    CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One line of JSON with no raw control character. */
export function toJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return toJson(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);
}
