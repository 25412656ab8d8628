import { Forfeit } from '@proj/fish-referee';
import { JSONParser, TokenType } from '@streamparser/json';

const MAX_BYTES = 2 ** 20;
const MAX_NESTING = 32;
const SAMPLE_BYTES = 24;

/** Cuts bytes into JSON values, which need no separator. White space counts to the next value. */
export class ValueReader {
  // Without a buffer, a long string is built a character at a time, in many times its size.
  private readonly parser = new JSONParser({ separator: '', paths: ['$'], stringBufferSize: 256 });
  private nesting = 0;
  private written = 0;
  /** The offsets of the last token, and of the last token of the value before. */
  private token = 0;
  private start = 0;

  constructor(onValue: (value: unknown, bytes: number) => void) {
    this.parser.onToken = ({ token, offset }) => {
      this.token = offset;
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.nesting++;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.nesting--;
      if (this.nesting > MAX_NESTING) {
        throw refusal(`JSON nested past the limit of ${MAX_NESTING} deep`);
      }
    };
    this.parser.onValue = ({ value }) => {
      const end = this.token + (typeof value === 'string' ? Buffer.byteLength(value) + 2 : 1);
      const bytes = this.sizeUpTo(end);
      this.start = end;
      onValue(value, bytes);
    };
  }

  /** Throws a `Forfeit` for what is not JSON or is past a limit, and is of no more use then. */
  write(chunk: Buffer): void {
    this.written += chunk.length;
    try {
      this.parser.write(chunk);
    } catch (error) {
      if (error instanceof Forfeit) throw error;
      const rest = chunk.subarray(Math.max(0, this.start - this.written + chunk.length));
      const sample = rest.toString('latin1').trim().slice(0, SAMPLE_BYTES);
      const hint = /^\w+$/.test(sample) ? '; a string needs double quotes' : '';
      throw refusal(`text that is not JSON, near ${JSON.stringify(sample)}${hint}`);
    }
    this.sizeUpTo(this.written);
  }

  private sizeUpTo(end: number): number {
    if (end - this.start > MAX_BYTES) throw refusal('a value past the limit of 1 MiB');
    return end - this.start;
  }
}

export function refusal(sent: string): Forfeit {
  return new Forfeit('bad-reply', `it sent ${sent}`);
}

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}
