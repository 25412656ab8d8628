import { Observable } from '@proj/ui';
import * as v from 'valibot';
import { backlog } from './backlog.js';
import { type Entry, Shelf, type ShelfFormat } from './shelf.js';
import { Stored } from './stored.js';

/** A kind of work, such as a game. Its title is the word for one piece of it. */
export interface WorkFormat<T> extends ShelfFormat<T> {
  /** What a first visit starts with. */
  readonly first: () => T;
  /** It is blank, or one of the page's examples. */
  readonly isUntouched?: (work: T) => boolean;
  /** Its content is a log, so that a piece holds all those with which its content starts. */
  readonly isLog?: boolean;
}

/** What a tab has in view. Only the id is noted in format 1, and for work too large to hold twice. */
type TabNote<T> = { readonly work: T; readonly isTemplate: boolean } | { readonly id: string };

/**
 * The work that this tab has in view, which is always on the shelf too unless it is untouched.
 *
 * An entry goes in only two ways besides being deleted. An edit supersedes the entry that this tab's
 * previous edit made, if no tab has opened or kept that since. A log is superseded by a longer one.
 */
export class Drafts<T> extends Observable {
  readonly format: WorkFormat<T>;
  readonly shelf: Shelf<T>;
  /** It goes up whenever other work comes into view. */
  openCount = 0;
  /** The work that has just been replaced, until the next change. */
  replaced: Entry<T> | undefined;
  private readonly tab: Stored<TabNote<T>>;
  private work: T;
  private content = '';
  /** The content of the template that the work started from. */
  private template: string | undefined;
  /** The entry that the next edit may supersede. */
  private scratch: Entry<T> | undefined;

  constructor(format: WorkFormat<T>) {
    super();
    this.format = format;
    this.shelf = new Shelf(format);
    const schema = v.union([
      v.object({ work: format.schema, isTemplate: v.boolean() }),
      v.object({ id: v.string() }),
    ]);
    const toJson = (note: TabNote<T>): object =>
      'work' in note ? { ...note, work: format.toJson?.(note.work) ?? note.work } : note;
    this.tab = new Stored<TabNote<T>>({ ...format, version: 2, schema, toJson }, 'sessionStorage');
    const { work, isTemplate } = this.resume();
    this.work = work;
    this.open(work, isTemplate);
  }

  get current(): T {
    return this.work;
  }

  /** All but the one in view, the latest first. */
  others(): Entry<T>[] {
    return this.shelf.all().filter((entry) => this.shelf.contentOf(entry) !== this.content);
  }

  /** The longer logs that start with the one in view, the latest first. */
  continuations(): Entry<T>[] {
    return this.others().filter((entry) => this.shelf.contentOf(entry).startsWith(this.content));
  }

  edit(work: T): void {
    const content = this.format.contentOf(work);
    const superseded = this.supersededBy(work, content);
    const twin = this.shelf.find(content);
    const isNew = !twin || twin === superseded;
    const entry = this.show(work, content, twin ?? superseded);
    this.scratch = isNew ? entry : undefined;
    const isLeftOver = superseded && (!entry || !isNew && !this.shelf.isWaiting(entry));
    if (isLeftOver) this.shelf.remove(superseded);
    this.replaced = undefined;
    this.changed();
  }

  /** Keeps the work as it is now, so that the next edit goes on in a copy. */
  keep(): Entry<T> | undefined {
    this.scratch = undefined;
    if (this.isUntouched()) return undefined;
    return this.shelf.put(this.work, this.shelf.find(this.content));
  }

  /**
   * Keeps the work in view, and puts other work there. A template, such as a fresh board, can be had
   * again, so it takes no room until it is changed.
   */
  replace(work: T, { isTemplate = false } = {}): void {
    const [before, content] = [this.keep(), this.content];
    this.open(work, isTemplate);
    this.replaced = content === this.content ? undefined : before;
    this.openCount++;
    this.changed();
  }

  /** Keeps work that is shown elsewhere. */
  add(work: T): void {
    this.shelf.put(work, this.shelf.find(this.format.contentOf(work)));
    // So that a new tab still opens the work in view.
    this.open(this.work, this.isUntouched());
  }

  /** Takes over the one value that a release kept for all tabs. */
  adopt(single: Stored<T & object>): void {
    const work = single.read();
    if (!work) return;
    this.open(work, false);
    const entry = this.keep();
    if (!entry || !this.shelf.isWaiting(entry)) single.remove();
  }

  /** Deletes the work in view, and starts afresh. */
  discard(): void {
    const entry = this.shelf.find(this.content);
    this.open(this.format.first(), true);
    if (entry) this.shelf.remove(entry);
    this.changed();
  }

  remove(entry: Entry<T>): void {
    // An entry that was written since it was listed may hold other work by now.
    if (this.shelf.all().includes(entry)) this.shelf.remove(entry);
    if (entry.id === this.replaced?.id) this.replaced = undefined;
    this.changed();
  }

  dismissReplaced(): void {
    this.replaced = undefined;
    this.changed();
  }

  private resume(): { work: T; isTemplate: boolean } {
    const note = this.tab.read();
    if (note && 'work' in note) return note;
    const all = this.shelf.all();
    const entry = all.find(({ id }) => id === note?.id) ?? all[0];
    return { work: entry ? entry.work : this.format.first(), isTemplate: !entry };
  }

  /** Writing the entry again tells the tab that made it not to supersede it. */
  private open(work: T, isTemplate: boolean): void {
    const content = this.format.contentOf(work);
    this.template = isTemplate ? content : undefined;
    this.scratch = undefined;
    this.show(work, content, this.shelf.find(content));
  }

  private show(work: T, content: string, inPlaceOf: Entry<T> | undefined): Entry<T> | undefined {
    [this.work, this.content] = [work, content];
    backlog.retry();
    const entry = this.isUntouched() ? undefined : this.shelf.put(work, inPlaceOf);
    const isNoted = this.tab.writeIfRoom({ work, isTemplate: content === this.template });
    if (!isNoted) this.tab.writeIfRoom({ id: entry?.id ?? '' });
    return entry;
  }

  private supersededBy(work: T, content: string): Entry<T> | undefined {
    if (!this.format.isLog) return this.shelf.all().find((entry) => entry === this.scratch);
    const isHeld = (content.startsWith(this.content) && !this.isUntouched(work, content))
      || this.continuations().some((entry) => !this.shelf.isWaiting(entry));
    return isHeld ? this.shelf.find(this.content) : undefined;
  }

  private isUntouched(work = this.work, content = this.content): boolean {
    return content === this.template || !!this.format.isUntouched?.(work);
  }
}
