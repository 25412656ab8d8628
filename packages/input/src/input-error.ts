import type { Place } from './place.js';

/** Bad input, with a message for whoever gave it. */
export class InputError extends Error {
  /** Where the text is broken, if it is. The message says so too. */
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}
