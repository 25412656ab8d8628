import { MAX_BYTES, MAX_CONTAINERS, TOO_MANY } from '@proj/common';
import type { ParsedTokenInfo } from '@streamparser/json';
import TokenType from '@streamparser/json/utils/types/tokenType.js';
import { InputError } from './input-error.js';
import { JsonScanner } from './json-scanner.js';
import type { Place } from './place.js';

export interface JsonValue {
  readonly value: unknown;
  /** Where it begins. */
  readonly place: Place;
}

/** Refuses a value before it is built, if one part of it is far too large. */
export interface ArrayLimit {
  /** The key of the arrays to limit. An array that is under no key is limited too. */
  readonly key: string;
  /** The most items that those arrays may hold together, at any depth. */
  readonly maxItems: number;
  readonly cause: string;
}

/**
 * Cuts text into JSON values. A value is built only once it is whole, so one past a limit never
 * takes more memory than its text.
 */
export class JsonStream extends JsonScanner {
  readonly values: JsonValue[] = [];

  private readonly limit: ArrayLimit | undefined;
  /** For each open array and object, whether `limit` counts what is now being read in it. */
  private readonly open: boolean[] = [];
  private lastToken: unknown;
  private valueStart = 0;
  private containers = 0;
  private limitedItems = 0;

  constructor(start: Place, limit?: ArrayLimit) {
    super(start);
    this.limit = limit;
  }

  protected nesting(): number {
    return this.open.length;
  }

  protected onWritten(): void {
    this.requireSize(this.written);
  }

  protected onToken({ token, value, offset }: ParsedTokenInfo): void {
    const isClosing = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
    if (this.open.length === 0) {
      if (isClosing || token === TokenType.COMMA || token === TokenType.COLON) {
        throw new SyntaxError('This token begins no value');
      }
      this.valueStart = offset;
      this.containers = this.limitedItems = 0;
    }

    if (isClosing) this.open.pop();
    else if (token === TokenType.COLON) this.enterKey(this.lastToken);
    else if (token === TokenType.COMMA) this.countItem();
    else if (token === TokenType.LEFT_BRACKET) this.enter(this.open.at(-1) ?? true, offset);
    else if (token === TokenType.LEFT_BRACE) this.enter(false, offset);
    this.lastToken = value;
    if (this.open.length > 0) return;

    this.requireSize(offset + (typeof value === 'string' ? value.length : 1));
    this.dropUntil(this.valueStart);
    const whole: unknown = isClosing ? JSON.parse(this.keptUntil(offset + 1)) : value;
    this.values.push({ value: whole, place: this.keptPlace });
    if (isClosing) this.dropUntil(offset + 1);
  }

  private enter(isLimited: boolean, offset: number): void {
    this.open.push(isLimited);
    this.requireNesting(offset);
    this.countItem();
    if (++this.containers > MAX_CONTAINERS) this.refuse(TOO_MANY);
  }

  private enterKey(key: unknown): void {
    this.open[this.open.length - 1] = key === this.limit?.key;
  }

  /** An item follows each comma and each opening bracket. */
  private countItem(): void {
    if (!this.limit || !this.open.at(-1)) return;
    if (++this.limitedItems > this.limit.maxItems) this.refuse(this.limit.cause);
  }

  private requireSize(end: number): void {
    if (end - Math.max(this.keptFrom, this.valueStart) > MAX_BYTES) {
      this.refuse('a JSON value is past the limit of 16 MiB');
    }
  }

  private refuse(cause: string): never {
    this.dropUntil(this.valueStart);
    throw new InputError(cause);
  }
}
