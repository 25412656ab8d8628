import type { Place } from '@proj/input';

/** What is wrong at one place of a file. In CSV the column counts cells, and in JSON characters. */
export interface Fault extends Place {
  readonly reason: string;
}

/** One monster as a file has it, before its values are checked. */
export interface Entry {
  readonly value: unknown;
  /** Where a field is written, or with no field, the entry. */
  readonly placeOf: (field: string | undefined) => Place;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** The rows that could not even be cut into fields. */
  readonly faults: readonly Fault[];
}
