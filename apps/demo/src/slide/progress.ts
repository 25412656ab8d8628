import * as v from 'valibot';

export interface Progress {
  /** The level to come back to. Those past the campaign are endless ones. */
  readonly current: number;
  readonly cleared: readonly number[];
}

type Store = Pick<Storage, 'getItem' | 'setItem'>;

export const LAST_LEVEL = 999_999_999;

const KEY = 'slide-progress';
const FORMAT = 1;

const levelNumber = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_LEVEL));
const newerFile = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });
const file = v.object({
  format: v.literal(FORMAT),
  current: levelNumber,
  cleared: v.array(levelNumber),
});

/** Progress in the browser's storage, or for this visit alone if that cannot be used. */
export class SavedProgress {
  progress: Progress = { current: 1, cleared: [] };
  /** For the player, if something is wrong with the storage. */
  trouble: string | undefined = undefined;
  private readonly openStore: () => Store;

  /** `openStore` is a function because merely naming `localStorage` may throw. */
  constructor(openStore: () => Store) {
    this.openStore = openStore;
    this.synchronise((stored) => stored ?? this.progress);
  }

  visit(current: number): void {
    this.add(current, []);
  }

  clear(level: number): void {
    this.add(level + 1, [level]);
  }

  private add(current: number, cleared: readonly number[]): void {
    this.synchronise((stored) => {
      // Another tab may have cleared levels meanwhile.
      const all = new Set([...stored?.cleared ?? [], ...this.progress.cleared, ...cleared]);
      return { current, cleared: [...all].sort((a, b) => a - b) };
    });
  }

  private synchronise(merge: (stored?: Progress) => Progress): void {
    this.progress = merge();
    try {
      const store = this.openStore();
      const text = store.getItem(KEY);
      const json = parseOrNothing(text);
      if (v.is(newerFile, json)) {
        this.trouble =
          'Your progress was saved by a newer version of this page. It is left as it is, so this visit is not saved.';
        return;
      }
      if (v.is(file, json)) this.progress = merge({ current: json.current, cleared: json.cleared });
      else if (text !== null) {
        store.setItem(`${KEY}-damaged`, text);
        this.trouble = 'Your saved progress was damaged, so it starts afresh.';
      }
      store.setItem(KEY, JSON.stringify({ format: FORMAT, ...this.progress }));
    } catch {
      this.trouble =
        'This browser does not let the page save, so your progress lasts only for this visit.';
    }
  }
}

function parseOrNothing(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
