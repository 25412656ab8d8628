import { escapeControls, isContainer } from '@proj/common';
import { type JsonNode, visitJson } from '@proj/input';
import { MONSTER_FIELDS } from '../chase.js';
import { normalizeKey } from '../parse.js';
import { type Checkpoint, ListBuilder, MAX_IGNORED } from './list-builder.js';
import { type ListResult, type Place, refusal } from './problems.js';
import { matchTitle } from './titles.js';

interface Member {
  readonly key: string;
  readonly rank: number;
  readonly value: unknown;
  readonly place: Place;
}

/** Reads monsters that are in an array, under the key `monsters`, or one after another. */
export function parseJsonList(texts: Iterable<string>): ListResult {
  const reader = new JsonListReader();
  const { list } = reader;
  const fault = visitJson(takeUntil(texts, () => list.isPastLimit()), (node) => {
    reader.visit(node);
  });
  if (fault && !list.isPastLimit()) {
    const code = fault.isPastLimit ? 'past-limit' : 'broken-syntax';
    return refusal(code, escapeControls(fault.cause), fault.place);
  }
  reader.endOuter();
  return list.result();
}

function* takeUntil(texts: Iterable<string>, isDone: () => boolean): Generator<string> {
  for (const text of texts) {
    yield text;
    if (isDone()) return;
  }
}

/** A value that may be a monster, with only the keys that we know, and where each is written. */
class Entry {
  readonly place: Place;
  private readonly value: unknown;
  private readonly fields = new Map<string, Member>();
  private readonly unread: string[] = [];

  constructor({ value, place }: JsonNode) {
    this.value = value;
    this.place = place();
  }

  addField({ path, value, place }: JsonNode): void {
    const key = String(path.at(-1));
    const match = matchTitle(key);
    const rival = match && this.fields.get(match.column);
    // Under another title than ours, as under "monster", an array or an object is something else.
    const isFit = match && !match.hasWrongUnit && (match.rank === 0 || !isContainer(value));
    const isRead = isFit && match.rank <= (rival?.rank ?? Infinity);
    if (isRead) this.fields.set(match.column, { key, rank: match.rank, value, place: place() });
    const unread = isRead ? rival?.key : key;
    if (unread !== undefined && this.unread.length < MAX_IGNORED) this.unread.push(unread);
  }

  hasRequiredKeys(): boolean {
    return MONSTER_FIELDS.every((name) => this.fields.has(name));
  }

  addTo(list: ListBuilder): void {
    const fields = Array.from(this.fields, ([name, { value }]) => [name, value]);
    list.addRow(
      fields.length > 0 ? Object.fromEntries(fields) : this.value,
      this.unread,
      (name = '') => this.fields.get(name)?.place ?? this.place,
    );
  }
}

class JsonListReader {
  readonly list = new ListBuilder();
  /** The top-level value being read, unless it is an array. */
  private outer: Entry | undefined;
  /** The list as it was before `outer` turned out to have an array or object under `monsters`. */
  private beforeInner: Checkpoint | undefined;
  /** The item being read, of a top-level array or of what is under `monsters`. */
  private item: Entry | undefined;
  /** The length of an item's path, or 0 where no items are expected. */
  private itemDepth = 0;

  visit(node: JsonNode): void {
    const { path, value } = node;
    if (path.length === 0) {
      this.endOuter();
      this.outer = Array.isArray(value) ? undefined : new Entry(node);
      this.itemDepth = this.outer ? 0 : 1;
    } else if (this.outer && path.length === 1) {
      this.outer.addField(node);
      this.startKey(node);
    } else if (path.length === this.itemDepth) {
      this.endItem();
      this.item = new Entry(node);
    } else if (path.length === this.itemDepth + 1) {
      this.item?.addField(node);
    }
  }

  /** An object is a monster if it has a monster's keys, even if one more is called `monsters`. */
  endOuter(): void {
    this.endItem();
    const { outer, beforeInner, list } = this;
    this.beforeInner = undefined;
    if (!outer || (beforeInner && !outer.hasRequiredKeys())) return;

    if (beforeInner && list.checkpoint().monsterCount > beforeInner.monsterCount) {
      const reason = 'this is both a monster and a list under "monsters"; remove one of the two';
      list.addBrokenRow('ambiguous', reason, outer.place);
    } else {
      if (beforeInner) list.rollBack(beforeInner);
      outer.addTo(list);
    }
  }

  private startKey(node: JsonNode): void {
    this.endItem();
    this.itemDepth = 0;
    if (keyOf(node) !== 'monsters' || !isContainer(node.value)) return;
    this.beforeInner ??= this.list.checkpoint();
    this.itemDepth = Array.isArray(node.value) ? 2 : 1;
    if (this.itemDepth === 1) this.item = new Entry(node);
  }

  private endItem(): void {
    this.item?.addTo(this.list);
    this.item = undefined;
  }
}

function keyOf({ path }: JsonNode): string {
  return normalizeKey(String(path.at(-1)));
}
