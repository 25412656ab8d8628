import * as v from 'valibot';
import { alerts } from '../ui/alerts.js';
import { Observable } from '../ui/observable.js';
import { type Format, Stored, storedKeys } from './stored.js';

/** A kind of work, such as a game. Its title is the word for one piece of it. */
export interface WorkFormat<T> extends Format<T> {
  /** What a first visit starts with. */
  readonly first: () => T;
  /** Nobody has put anything into it, so it need not be kept once it is replaced. */
  readonly isUntouched: (work: T) => boolean;
}

export interface Draft<T> {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly work: T;
}

export const MOST_DRAFTS = 20;

/**
 * The work in view, and the work that it replaced. Each draft has a key of its own, and a tab that
 * finds its draft changed by another goes on in a copy, so no tab writes over another's work.
 */
export class Drafts<T> extends Observable {
  readonly format: WorkFormat<T>;
  private readonly stores = new Map<string, Stored<Draft<T>>>();
  /** Which draft this tab has open, so that a reload finds its own. */
  private readonly tab: Stored<{ id: string }>;
  private draft: Draft<T>;

  constructor(format: WorkFormat<T>) {
    super();
    this.format = format;
    const schema = v.object({ id: v.string() });
    this.tab = new Stored({ ...format, version: 1, schema }, 'sessionStorage');
    const id = this.tab.read()?.id;
    const found = (id ? this.store(id).read() : undefined) ?? this.all()[0];
    this.draft = found ?? this.save(newId(), format.first());
    this.tab.write({ id: this.draft.id });
  }

  get current(): T {
    return this.draft.work;
  }

  /** All but the one in view, the latest first. */
  others(): Draft<T>[] {
    return this.all().filter(({ id }) => id !== this.draft.id);
  }

  edit(work: T): void {
    this.show(this.isOwn() ? this.draft.id : newId(), work);
  }

  /** Puts other work in view, and offers to bring back what was there. */
  replace(work: T): void {
    const before = this.leave();
    this.show(newId(), work);
    for (const { id } of this.all().slice(MOST_DRAFTS)) this.store(id).remove();
    if (!before) return;
    alerts.show(this.format.key, {
      text: `Your last ${this.format.title} is kept under Recent.`,
      action: {
        label: 'Bring it back',
        onPress: () => {
          this.reopen(before);
        },
      },
    });
  }

  reopen(draft: Draft<T>): void {
    this.leave();
    this.draft = this.store(draft.id).read() ?? draft;
    this.edit(this.current);
  }

  remove({ id }: Draft<T>): void {
    this.store(id).remove();
    // The work in view may have been waiting for the room.
    this.edit(this.current);
  }

  /** Returns the draft in view, if it is worth keeping. */
  private leave(): Draft<T> | undefined {
    alerts.dismiss(this.format.key);
    const isOwn = this.isOwn();
    if (!this.format.isUntouched(this.current)) {
      return isOwn ? this.draft : this.save(newId(), this.current);
    }
    if (isOwn) this.store(this.draft.id).remove();
    return undefined;
  }

  private isOwn(): boolean {
    return this.store(this.draft.id).read() === this.draft;
  }

  private show(id: string, work: T): void {
    this.draft = this.save(id, work);
    this.tab.write({ id });
    this.changed();
  }

  private save(id: string, work: T): Draft<T> {
    const draft = { id, savedAt: Date.now(), work };
    this.store(id).write(draft);
    return draft;
  }

  private all(): Draft<T>[] {
    const pattern = new RegExp(`^${this.format.key}/(\\w+)$`);
    const ids = storedKeys().flatMap((key) => pattern.exec(key)?.[1] ?? []);
    return [...new Set([...ids, ...this.stores.keys()])]
      .flatMap((id) => this.store(id).read() ?? [])
      .sort((a, b) => a.savedAt - b.savedAt)
      .reverse();
  }

  private store(id: string): Stored<Draft<T>> {
    const store = this.stores.get(id) ?? new Stored({
      ...this.format,
      key: `${this.format.key}/${id}`,
      schema: v.object({ id: v.literal(id), savedAt: v.number(), work: this.format.schema }),
    });
    this.stores.set(id, store);
    return store;
  }
}

function newId(): string {
  return Math.random().toString(36).slice(2);
}
