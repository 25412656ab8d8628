const MARK = '\ufeff';

/**
 * JSON text without its byte-order marks, of which files joined by `cat` bring one each. Inside a
 * string the same character is part of the text, and stays.
 */
export class MarkFilter {
  private isInString = false;
  private isEscaped = false;

  /** Filters the next part of the text. */
  filter(text: string): string {
    let kept = '';
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.isEscaped) this.isEscaped = false;
      else if (character === '\\') this.isEscaped = true;
      else if (character === '"') this.isInString = !this.isInString;
      else if (character === MARK && !this.isInString) {
        kept += text.slice(from, at);
        from = at + 1;
      }
    }
    return kept + text.slice(from);
  }
}
