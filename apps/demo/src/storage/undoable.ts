import { Drafts } from './drafts.js';

const MOST_UNDOS = 200;

/** Drafts whose edits can be undone and redone, back to when the work came into view. */
export class UndoableDrafts<T> extends Drafts<T> {
  private past: T[] = [];
  private future: T[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  override edit(work: T): void {
    [this.past, this.future] = [[...this.past, this.current].slice(-MOST_UNDOS), []];
    super.edit(work);
  }

  override replace(work: T, options?: { isTemplate?: boolean }): void {
    [this.past, this.future] = [[], []];
    super.replace(work, options);
  }

  /** Makes a change that is no step to undo, by making it throughout the history. */
  amend(change: (work: T) => T): void {
    [this.past, this.future] = [this.past.map(change), this.future.map(change)];
    super.edit(change(this.current));
  }

  undo(): void {
    // Redo does not outlast a reload or another edit, so the furthest version is kept.
    if (this.canUndo && !this.canRedo) this.keep();
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): void {
    const work = from.pop();
    if (work === undefined) return;
    to.push(this.current);
    super.edit(work);
  }
}
