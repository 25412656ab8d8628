/** Longer than any answer, so that input with no separator cannot fill the memory. */
const LONGEST_PART = 4096;

/** Cuts arriving text into lines or words, and never waits for more than the next one. */
export class TextSplitter {
  private readonly texts: Iterator<string>;
  private readonly separator: RegExp;
  private unread = '';

  constructor(texts: Iterator<string>, separator: RegExp) {
    this.texts = texts;
    this.separator = separator;
  }

  /** The text up to the next separator, or `undefined` at the end of the input. */
  next(): string | undefined {
    let found = this.separator.exec(this.unread);
    while (!found && this.unread.length <= LONGEST_PART) {
      const arrived = this.texts.next();
      if (arrived.done) break;
      this.unread += arrived.value;
      found = this.separator.exec(this.unread);
    }
    const part = this.unread.slice(0, found?.index);
    this.unread = this.unread.slice(part.length + (found?.[0].length ?? 0));
    return found || part !== '' ? part : undefined;
  }

  /** Whether text other than white space has arrived and not been read. */
  hasUnreadText(): boolean {
    return this.unread.trim() !== '';
  }
}
