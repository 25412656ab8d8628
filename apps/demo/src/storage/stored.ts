// The one door to the browser's storage. Whatever goes wrong there is told to the user.
import * as v from 'valibot';
import { alerts } from '../ui/alerts.js';

/** A kind of thing that is stored as the JSON `{"format": version, ...fields}`. */
export interface Format<T> {
  readonly key: string;
  /** What a message calls it, after "your". */
  readonly title: string;
  readonly version: number;
  /** Reads this version and every earlier one. */
  readonly schema: v.GenericSchema<unknown, T>;
}

type Area = 'localStorage' | 'sessionStorage';

const BLOCKED = 'This browser does not let the page save, so your work lasts only for this visit.';
const FULL = "This browser's storage is full, so your latest changes last only for this visit. "
  + 'To make room, delete something under Recent.';

const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() }));

/** One stored value. While the storage cannot be used, it is kept for the visit. */
export class Stored<T extends object> {
  private readonly format: Format<T>;
  private readonly area: Area;
  private value: T | undefined;
  /** What the storage held when it was last read or written. */
  private text: string | null = null;
  private isNewer = false;
  private failure: string | undefined;

  constructor(format: Format<T>, area: Area = 'localStorage') {
    this.format = format;
    this.area = area;
  }

  /** It is the same object until this tab or another one writes. */
  read(): T | undefined {
    this.use(() => undefined);
    return this.value;
  }

  write(value: T): void {
    const { key, version } = this.format;
    this.use((storage) => {
      const text = JSON.stringify({ format: version, ...value });
      storage.setItem(key, text);
      this.text = text;
      if (this.failure) alerts.dismiss(this.failure);
      this.failure = undefined;
    });
    this.value = value;
  }

  remove(): void {
    this.use((storage) => {
      storage.removeItem(this.format.key);
    });
    this.value = undefined;
  }

  /** Catches up with the storage, and then changes it, unless a newer version wrote it. */
  private use(change: (storage: Storage) => void): void {
    try {
      // Merely naming a storage may throw.
      const storage = globalThis[this.area];
      this.catchUp(storage);
      if (!this.isNewer) change(storage);
    } catch (error) {
      const failure = error instanceof Error && error.name === 'QuotaExceededError'
        ? FULL
        : BLOCKED;
      if (failure !== this.failure) warn(failure);
      this.failure = failure;
    }
  }

  private catchUp(storage: Storage): void {
    const { key, title, version, schema } = this.format;
    const text = storage.getItem(key);
    if (text === this.text) return;
    const json = v.safeParse(versioned, text);
    this.isNewer = json.success && json.output.format > version;
    if (this.isNewer) {
      warn(
        `A newer version of this page saved your ${title}. It is left as it is, not saved over.`,
      );
    } else if (text !== null) {
      const fields = json.success ? v.safeParse(schema, json.output) : json;
      if (fields.success) this.value = fields.output;
      else {
        storage.setItem(`${key}-damaged`, text);
        storage.removeItem(key);
        warn(`Your saved ${title} was damaged, and has been set aside.`);
      }
    }
    this.text = text;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    // The first write tells the user.
    return [];
  }
}

function warn(text: string): void {
  alerts.show(text, { tone: 'bad', text });
}
