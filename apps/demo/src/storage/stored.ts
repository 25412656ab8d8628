// The one door to the browser's storage. Whatever goes wrong there is told to the user.
import { alerts } from '@proj/ui';
import * as v from 'valibot';
import { backlog } from './backlog.js';

/** A kind of thing that is stored as the JSON `{"format": version, ...fields}`. */
export interface Format<T> {
  readonly key: string;
  /** What a message calls it, after "your". */
  readonly title: string;
  readonly version: number;
  /** Reads this version and every earlier one. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** What is written for a value, if not the value itself. */
  readonly toJson?: (value: T) => object;
}

type Area = 'localStorage' | 'sessionStorage';

const BLOCKED = 'This browser does not let the page save, so your work lasts only for this visit.';

/** In characters. No browser gives a site much more. */
const CAPACITY = 5_000_000;

const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() }));

/** One stored value. While the storage cannot be used, it is kept for the visit. */
export class Stored<T extends object> {
  /** Whether the value that waits would not fit even an empty storage. */
  isTooLarge = false;
  private readonly format: Format<T>;
  private readonly area: Area;
  private value: T | undefined;
  /** What the storage held when it was last read or written. */
  private text: string | null = null;
  private isNewer = false;

  constructor(format: Format<T>, area: Area = 'localStorage') {
    this.format = format;
    this.area = area;
  }

  get title(): string {
    return this.format.title;
  }

  /** It is the same object until this tab or another one writes. */
  read(): T | undefined {
    this.use(() => undefined);
    return this.value;
  }

  /** A value that does not fit waits in the backlog. */
  write(value: T): void {
    if (this.writeIfRoom(value)) return;
    this.value = value;
    this.isTooLarge = JSON.stringify(value).length > CAPACITY;
    backlog.add(this);
  }

  /** Returns false, and changes nothing, if the storage is full. */
  writeIfRoom(value: T): boolean {
    const { key, version, toJson } = this.format;
    const hadRoom = this.use((storage) => {
      const text = JSON.stringify({ format: version, ...toJson?.(value) ?? value });
      storage.setItem(key, text);
      this.text = text;
    });
    if (hadRoom) this.settle(value);
    return hadRoom;
  }

  retry(): void {
    const value = this.read();
    if (value) this.writeIfRoom(value);
  }

  remove(): void {
    this.use((storage) => {
      storage.removeItem(this.format.key);
      this.text = null;
    });
    this.settle(undefined);
  }

  private settle(value: T | undefined): void {
    this.value = value;
    backlog.delete(this);
  }

  /**
   * Catches up with the storage, and then changes it, unless a newer version wrote it. Returns
   * whether there was room.
   */
  private use(change: (storage: Storage) => void): boolean {
    try {
      // Merely naming a storage may throw.
      const storage = globalThis[this.area];
      this.catchUp(storage);
      if (!this.isNewer) change(storage);
    } catch (error) {
      if (error instanceof Error && error.name === 'QuotaExceededError') return false;
      warnOnce(BLOCKED);
    }
    return true;
  }

  private catchUp(storage: Storage): void {
    const { key, title, version, schema } = this.format;
    let text = storage.getItem(key);
    if (text === this.text) return;
    const json = v.safeParse(versioned, text);
    this.isNewer = json.success && json.output.format > version;
    if (this.isNewer) {
      warnOnce(
        `A newer version of this page saved your ${title}. It is left as it is, not saved over.`,
      );
    } else if (text === null) this.settle(undefined);
    else {
      const fields = json.success ? v.safeParse(schema, json.output) : json;
      if (fields.success) this.settle(fields.output);
      else {
        storage.setItem(`${key}-damaged`, text);
        storage.removeItem(key);
        text = null;
        warnOnce(`Your saved ${title} was damaged, and has been set aside.`);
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

let hasAskedToPersist = false;

/**
 * Safari clears a site's storage after a week without a visit, unless it is persistent. Firefox
 * puts the question to the user, so it waits until there is something to keep.
 */
export function askToPersist(): void {
  // Only there does a browser offer it.
  if (hasAskedToPersist || !isSecureContext) return;
  hasAskedToPersist = true;
  navigator.storage.persist().catch(() => undefined);
}

const warned = new Set<string>();

function warnOnce(text: string): void {
  if (!warned.has(text)) alerts.show(text, { tone: 'bad', text });
  warned.add(text);
}
