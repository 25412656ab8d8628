import { type Fault, type Reason, REASONS } from '@proj/fish-core';

const BRAND = Symbol.for('@proj/fish-referee/Forfeit');

/** What a participant throws to say why it cannot answer, as when its connection is lost. */
export class Forfeit extends Error implements Fault {
  /** The name of the class. */
  override readonly name = 'Forfeit';
  /** The reason that the referee will record. */
  readonly reason: Reason;

  /** Takes the reason, and a message for people. */
  constructor(reason: Reason, message: string) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.reason = reason;
  }

  /** Lets `instanceof` recognise an error from any copy of this library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== Forfeit) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

const LONGEST_MESSAGE = 300;

/** The fault of a participant that threw this, which may be anything at all. */
export function faultOf(thrown: unknown): Fault {
  try {
    const text: unknown = thrown instanceof Error ? thrown.message : thrown;
    const claimed = thrown instanceof Forfeit ? thrown.reason : undefined;
    return {
      reason: REASONS.find((reason) => reason === claimed) ?? 'error',
      message: String(text).slice(0, LONGEST_MESSAGE),
    };
  } catch {
    return { reason: 'error', message: 'it threw a value that cannot be read' };
  }
}
