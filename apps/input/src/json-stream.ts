import { JSONParser, TokenType } from '@streamparser/json';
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

/** The streaming parser, with limits, and with places and causes for its errors. */
export class JsonStream {
  readonly values: JsonValue[] = [];
  fault: { readonly place: Place; readonly cause: string } | undefined;

  private readonly parser = new JSONParser({ separator: '', paths: ['$'] });
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private nesting = 0;
  /** Byte offsets: of the open value's first token, and of the end of its last bracket. */
  private valueStart = 0;
  private valueEnd = 0;
  /** The input since the last value is kept, to say where and why it is broken. */
  private kept: Uint8Array[] = [];
  private keptFrom = 0;
  private keptPlace: Place;
  private written = 0;

  /** `start` is the place of the first text that will be written. */
  constructor(start: Place) {
    this.keptPlace = start;
    this.parser.onToken = ({ token, offset }) => {
      this.noteToken(token, offset);
    };
    this.parser.onValue = ({ value }) => {
      this.requireSize(this.valueEnd);
      this.dropUntil(this.valueStart);
      this.values.push({ value, place: this.keptPlace });
      this.dropUntil(this.valueEnd);
    };
  }

  write(text: string): void {
    const bytes = this.encoder.encode(text);
    this.kept.push(bytes);
    this.written += bytes.length;
    this.guard(() => {
      this.parser.write(bytes);
      this.requireSize(this.written);
    });
  }

  end(): void {
    this.guard(() => {
      this.parser.end();
    });
  }

  private noteToken(token: TokenType, offset: number): void {
    if (this.nesting === 0) this.valueStart = this.valueEnd = offset;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.nesting++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      this.nesting--;
      this.valueEnd = offset + 1;
    }
    if (this.nesting > MAX_NESTING) {
      this.dropUntil(offset);
      throw new InputError(`JSON is nested past the limit of ${MAX_NESTING} deep`);
    }
  }

  private requireSize(end: number): void {
    if (end - Math.max(this.keptFrom, this.valueStart) <= MAX_BYTES) return;
    this.dropUntil(this.valueStart);
    throw new InputError('a JSON value is past the limit of 16 MiB');
  }

  private dropUntil(offset: number): void {
    if (offset <= this.keptFrom) return;
    const bytes = concatenate(this.kept);
    const dropped = this.decoder.decode(bytes.subarray(0, offset - this.keptFrom));
    this.keptPlace = placeAfter(this.keptPlace, dropped);
    this.kept = [bytes.subarray(offset - this.keptFrom)];
    this.keptFrom = offset;
  }

  private guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      const text = this.decoder.decode(concatenate(this.kept));
      const { offset, cause } = error instanceof InputError
        ? { offset: 0, cause: error.message }
        : findSyntaxError(text);
      this.fault = { place: placeAfter(this.keptPlace, text.slice(0, offset)), cause };
    }
  }
}
