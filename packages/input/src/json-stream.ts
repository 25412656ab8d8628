import { type ParsedTokenInfo, Tokenizer, TokenType } from '@streamparser/json';
import { concatenate } from './bytes.js';
import { InputError } from './input-error.js';
import { findSyntaxError } from './json-syntax.js';
import { type Place, placeAfter } from './place.js';

export const MAX_BYTES = 16 * 2 ** 20;
export const MAX_NESTING = 32;

export interface JsonValue {
  readonly value: unknown;
  /** Where it begins. */
  readonly place: Place;
}

/**
 * Cuts text into JSON values, with limits, and with places and causes for its errors. A value is
 * built only once it is whole, so one past a limit never takes more memory than its text.
 */
export class JsonStream {
  readonly values: JsonValue[] = [];
  fault: { readonly place: Place; readonly cause: string } | undefined;

  private readonly tokenizer = new Tokenizer();
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private nesting = 0;
  /** The byte offset of the open value's first token. */
  private valueStart = 0;
  /** The input since the last value is kept, to say where and why it is broken. */
  private kept: Uint8Array[] = [];
  private keptFrom = 0;
  private keptPlace: Place;
  private written = 0;

  /** `start` is the place of the first text that will be written. */
  constructor(start: Place) {
    this.keptPlace = start;
    this.tokenizer.onToken = (token) => {
      this.noteToken(token);
    };
  }

  write(text: string): void {
    const bytes = this.encoder.encode(text);
    this.kept.push(bytes);
    this.written += bytes.length;
    this.guard(() => {
      this.tokenizer.write(bytes);
      this.requireSize(this.written);
    });
  }

  end(): void {
    this.guard(() => {
      this.tokenizer.end();
      if (this.nesting > 0) throw new SyntaxError('A value is not closed');
    });
  }

  /** A `SyntaxError` from here needs no detail, because `guard` looks for the cause. */
  private noteToken({ token, value, offset }: ParsedTokenInfo): void {
    if (this.nesting === 0) this.valueStart = offset;
    const isClosing = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.nesting++;
    if (isClosing) this.nesting--;
    if (this.nesting > MAX_NESTING) {
      this.dropUntil(offset);
      throw new InputError(`JSON is nested past the limit of ${MAX_NESTING} deep`);
    }
    if (this.nesting > 0) return;
    if (this.nesting < 0 || token === TokenType.COMMA || token === TokenType.COLON) {
      throw new SyntaxError('This token begins no value');
    }

    this.requireSize(offset + (typeof value === 'string' ? value.length : 1));
    this.dropUntil(this.valueStart);
    const whole: unknown = isClosing ? JSON.parse(this.keptUntil(offset + 1)) : value;
    this.values.push({ value: whole, place: this.keptPlace });
    if (isClosing) this.dropUntil(offset + 1);
  }

  private requireSize(end: number): void {
    if (end - Math.max(this.keptFrom, this.valueStart) <= MAX_BYTES) return;
    this.dropUntil(this.valueStart);
    throw new InputError('a JSON value is past the limit of 16 MiB');
  }

  private keptUntil(offset: number): string {
    const bytes = concatenate(this.kept);
    this.kept = [bytes];
    return this.decoder.decode(bytes.subarray(0, offset - this.keptFrom));
  }

  private dropUntil(offset: number): void {
    if (offset <= this.keptFrom) return;
    this.keptPlace = placeAfter(this.keptPlace, this.keptUntil(offset));
    this.kept = [concatenate(this.kept).subarray(offset - this.keptFrom)];
    this.keptFrom = offset;
  }

  private guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      const text = this.keptUntil(this.written);
      const { offset, cause } = error instanceof InputError
        ? { offset: 0, cause: error.message }
        : findSyntaxError(text);
      this.fault = { place: placeAfter(this.keptPlace, text.slice(0, offset)), cause };
    }
  }
}
