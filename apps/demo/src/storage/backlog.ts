import { Observable } from '../ui/observable.js';

interface Write {
  retry(): void;
}

/** The writes that wait for room in a full storage. The page never makes room by itself. */
class Backlog extends Observable {
  readonly writes = new Set<Write>();

  add(write: Write): void {
    this.writes.add(write);
    this.changed();
  }

  delete(write: Write): void {
    if (this.writes.delete(write)) this.changed();
  }

  retry(): void {
    for (const write of this.writes) write.retry();
  }
}

export const backlog = new Backlog();
