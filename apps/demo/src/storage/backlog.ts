import { Observable } from '@proj/ui';

interface Write {
  readonly title: string;
  /** It would not fit even an empty storage. */
  readonly isTooLarge: boolean;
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

  /** Those that deleting other work can help. */
  get needingRoom(): Write[] {
    return [...this.writes].filter(({ isTooLarge }) => !isTooLarge);
  }

  retry(): void {
    for (const write of this.needingRoom) write.retry();
  }
}

export const backlog = new Backlog();
