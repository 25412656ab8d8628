import * as v from 'valibot';
import { backlog } from './backlog.js';
import { askToPersist, type Format, Stored, storedKeys } from './stored.js';

export interface ShelfFormat<T> extends Format<T> {
  /** Two pieces of work are the same if this text is. */
  readonly contentOf: (work: T) => string;
}

export interface Entry<T> {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly work: T;
}

/** All the stored work of one kind, which every tab shares. Each entry has a key of its own. */
export class Shelf<T> {
  private readonly format: ShelfFormat<T>;
  private readonly stores = new Map<string, Stored<Entry<T>>>();
  private readonly contents = new WeakMap<Entry<T>, string>();

  constructor(format: ShelfFormat<T>) {
    this.format = format;
  }

  /** The latest first. An entry is the same object until some tab writes it again. */
  all(): Entry<T>[] {
    const pattern = new RegExp(`^${this.format.key}/(\\w+)$`);
    const ids = storedKeys().flatMap((key) => pattern.exec(key)?.[1] ?? []);
    return [...new Set([...ids, ...this.stores.keys()])]
      .flatMap((id) => this.store(id).read() ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  contentOf(entry: Entry<T>): string {
    const content = this.contents.get(entry) ?? this.format.contentOf(entry.work);
    this.contents.set(entry, content);
    return content;
  }

  find(content: string): Entry<T> | undefined {
    return this.all().find((entry) => this.contentOf(entry) === content);
  }

  /** Whether it is only in this tab's memory, because the storage is full. */
  isWaiting({ id }: Entry<T>): boolean {
    return backlog.writes.has(this.store(id));
  }

  /** Makes the work the latest entry, in place of `old`. If it does not fit, a stored `old` stays. */
  put(work: T, old?: Entry<T>): Entry<T> {
    askToPersist();
    // Later than all others whatever the clock says, so that no write goes unnoticed.
    const savedAt = Math.max(Date.now(), (this.all()[0]?.savedAt ?? 0) + 1);
    if (old) {
      const entry = { id: old.id, savedAt, work };
      if (this.store(old.id).writeIfRoom(entry)) return entry;
      if (this.isWaiting(old)) this.remove(old);
    }
    const entry = { id: Math.random().toString(36).slice(2), savedAt, work };
    this.store(entry.id).write(entry);
    return entry;
  }

  remove({ id }: Entry<T>): void {
    this.store(id).remove();
    this.stores.delete(id);
    backlog.retry();
  }

  private store(id: string): Stored<Entry<T>> {
    const store = this.stores.get(id) ?? new Stored<Entry<T>>({
      ...this.format,
      key: `${this.format.key}/${id}`,
      schema: v.object({ id: v.literal(id), savedAt: v.number(), work: this.format.schema }),
      toJson: (entry) => ({ ...entry, work: this.format.toJson?.(entry.work) ?? entry.work }),
    });
    this.stores.set(id, store);
    return store;
  }
}

/** JSON that does not depend on the order of keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(
    value,
    (_, part: unknown) =>
      part instanceof Object && !Array.isArray(part)
        ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
        : part,
  );
}
