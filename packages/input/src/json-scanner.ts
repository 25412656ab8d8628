import { MAX_NESTING, TOO_DEEP } from '@proj/common';
import type { ParsedTokenInfo } from '@streamparser/json';
import Tokenizer from '@streamparser/json/tokenizer.js';
import { MarkFilter } from './byte-order-marks.js';
import { concatenate } from './bytes.js';
import { InputError } from './input-error.js';
import { findSyntaxError } from './json-syntax.js';
import { type Place, placeAfter } from './place.js';

/** Without buffers, the tokenizer takes many times the memory of a long string or number. */
const BUFFER_SIZES = { stringBufferSize: 65_536, numberBufferSize: 1024 };

/** Where and why JSON is broken or past a limit. */
export interface JsonFault {
  readonly place: Place;
  readonly cause: string;
  readonly isPastLimit?: true;
}

/**
 * Tokenizes JSON as it arrives, and keeps its latest text, to say where and why it is broken.
 * Offsets count bytes of UTF-8, as the tokenizer's do.
 */
export abstract class JsonScanner {
  fault: JsonFault | undefined;

  /** How many bytes have arrived. */
  protected written = 0;
  /** The offset and the place at which the kept text begins. */
  protected keptFrom = 0;
  protected keptPlace: Place;
  /** JSON that opens the arrays and objects inside which the kept text begins. */
  protected keptContext = '';

  private readonly tokenizer = new Tokenizer(BUFFER_SIZES);
  private readonly marks = new MarkFilter();
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private kept: Uint8Array[] = [];

  /** `start` is the place of the first text that will be written. */
  constructor(start: Place) {
    this.keptPlace = start;
    this.tokenizer.onToken = (token) => {
      this.onToken(token);
    };
  }

  write(text: string): void {
    const bytes = this.encoder.encode(this.marks.filter(text));
    this.kept.push(bytes);
    this.written += bytes.length;
    this.catchFault(() => {
      this.tokenizer.write(bytes);
      this.onWritten();
    });
  }

  end(): void {
    this.catchFault(() => {
      this.tokenizer.end();
      if (this.nesting() > 0) throw new SyntaxError('A value is not closed');
    });
  }

  /**
   * Takes the next token. It may throw a `SyntaxError`, which needs no detail because the cause is
   * then looked for, or an `InputError`, which is blamed on the start of the kept text.
   */
  protected abstract onToken(token: ParsedTokenInfo): void;

  /** Called after the tokens of each `write`. It may throw as `onToken` may. */
  protected abstract onWritten(): void;

  /** How many arrays and objects are open. */
  protected abstract nesting(): number;

  /** Refuses the bracket at this offset, if it has opened one level too many. */
  protected requireNesting(offset: number): void {
    if (this.nesting() <= MAX_NESTING) return;
    this.dropUntil(offset);
    throw new InputError(TOO_DEEP);
  }

  protected keptUntil(offset: number): string {
    const bytes = concatenate(this.kept);
    this.kept = [bytes];
    return this.decoder.decode(bytes.subarray(0, offset - this.keptFrom));
  }

  protected dropUntil(offset: number): void {
    if (offset <= this.keptFrom) return;
    this.keptPlace = placeAfter(this.keptPlace, this.keptUntil(offset));
    this.kept = [concatenate(this.kept).subarray(offset - this.keptFrom)];
    this.keptFrom = offset;
  }

  private catchFault(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.fault = error instanceof InputError
        ? { place: this.keptPlace, cause: error.message, isPastLimit: true }
        : this.syntaxFault();
    }
  }

  private syntaxFault(): JsonFault {
    const text = this.keptContext + this.keptUntil(this.written);
    const { offset, cause } = findSyntaxError(text);
    const before = text.slice(this.keptContext.length, offset);
    return { place: placeAfter(this.keptPlace, before), cause };
  }
}
