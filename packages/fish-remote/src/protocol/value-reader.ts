import { shorten } from '@proj/common';
import { Forfeit } from '@proj/fish-referee';
import { JSONParser, type ParsedTokenInfo, TokenType } from '@streamparser/json';

/** A server reads replies, and a client calls. */
export type Traffic = 'replies' | 'calls';

const MAX_BYTES = 2 ** 20;
const MAX_NESTING = 32;
const SAMPLE_BYTES = 24;
/** No good reply comes near these. A value of 1 MiB would take many times that to hold. */
const MAX_REPLY_TOKENS = 100;
const MAX_REPLY_TOKEN_BYTES = 1024;

/** Cuts bytes into JSON values, which need no separator. White space counts to the next value. */
export class ValueReader {
  /** Whether a value has begun and not ended. */
  isInValue = false;
  private readonly traffic: Traffic;
  private readonly parser = new JSONParser({
    separator: '',
    paths: ['$'],
    emitPartialTokens: true,
  });
  private isInToken = false;
  private nesting = 0;
  private tokens = 0;
  /** Byte offsets: of the end of the input, the last token, and the end of the last value. */
  private written = 0;
  private token = 0;
  private start = 0;

  constructor(traffic: Traffic, onValue: (value: unknown) => void) {
    this.traffic = traffic;
    this.parser.onToken = (token) => {
      this.noteToken(token);
      // No name or reply is a number, so there is no use in waiting to see where this one ends.
      if (traffic === 'replies' && this.isOpenNumber(token)) onValue(token.value);
    };
    this.parser.onValue = ({ value }) => {
      const end = this.token + (typeof value === 'string' ? Buffer.byteLength(value) + 2 : 1);
      this.requireSizeUpTo(end);
      [this.start, this.tokens, this.isInValue] = [end, 0, false];
      onValue(value);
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
    this.requireSizeUpTo(this.written);
    if (this.isInToken) this.requireShortReply(this.written - this.token, MAX_REPLY_TOKEN_BYTES);
  }

  private noteToken({ token, offset, partial }: ParsedTokenInfo): void {
    [this.token, this.isInValue] = [offset, true];
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.nesting++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.nesting--;
    if (this.nesting > MAX_NESTING) {
      throw refusal(`JSON nested past the limit of ${MAX_NESTING} deep`);
    }
    this.isInToken = partial ?? false;
    if (!partial) this.requireShortReply(++this.tokens, MAX_REPLY_TOKENS);
  }

  private isOpenNumber({ token, partial }: ParsedTokenInfo): boolean {
    return token === TokenType.NUMBER && partial === true && this.nesting === 0;
  }

  private requireShortReply(size: number, limit: number): void {
    if (this.traffic === 'replies' && size > limit) {
      throw refusal('a value far longer than any reply');
    }
  }

  private requireSizeUpTo(end: number): void {
    if (end - this.start > MAX_BYTES) throw refusal('a value past the limit of 1 MiB');
  }
}

export function refusal(sent: string): Forfeit {
  return new Forfeit('bad-reply', `it sent ${sent}`);
}

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  return shorten(JSON.stringify(value ?? null));
}
