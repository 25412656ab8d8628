import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import format1 from '../../test/stored/format-1.json';
import tabNotes from '../../test/stored/tab-notes.json';
import { backlog } from './backlog.js';
import { Stored } from './stored.js';
import { UndoableDrafts } from './undoable.js';

const TEXTS = {
  key: 'explorer-input',
  title: 'input',
  version: 1,
  schema: v.string(),
  first: () => '',
  contentOf: (text) => text,
  isUntouched: (text) => text === '',
};

/** As in a browser, its items are its only enumerable properties. */
class FakeStorage {
  #quota = Infinity;

  constructor(items = {}) {
    Object.assign(this, items);
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (JSON.stringify({ ...this, [key]: text }).length > this.#quota) {
      throw new DOMException('Full', 'QuotaExceededError');
    }
    this[key] = text;
  }

  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }

  leaveRoom(room) {
    this.#quota = JSON.stringify(this).length + room;
  }
}

class Tab {
  waiting = [];

  constructor(format, session = {}) {
    this.session = new FakeStorage(session);
    this.drafts = this.act(() => new UndoableDrafts(format));
  }

  /** Runs with this tab's share of what is global in a page. */
  act(run) {
    vi.stubGlobal('sessionStorage', this.session);
    backlog.writes.clear();
    for (const write of this.waiting) backlog.writes.add(write);
    const result = run(this.drafts);
    this.waiting = [...backlog.writes];
    return result;
  }
}

function newBrowser(items) {
  // So that the ids, and with them what fits, are the same in every run.
  let ids = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (2 * ++ids + 1) / 2 ** 12);
  vi.stubGlobal('isSecureContext', false);
  vi.stubGlobal('localStorage', new FakeStorage(items));
}

const storedWork = () => Object.values(localStorage).map((text) => JSON.parse(text).work).sort();

afterEach(() => vi.unstubAllGlobals());

// The model. `kept` is what only Delete may take away. A tab's `typing` is the result of its last
// edit, which is owed too, but only until its next edit.

const modelTab = (current, template) => ({ current, template, past: [], future: [] });

function keep(model, tab) {
  if (tab.current !== '' && tab.current !== tab.template) model.kept.add(tab.current);
  tab.typing = undefined;
  for (const other of model.tabs) if (model.kept.has(other.typing)) other.typing = undefined;
}

function change(model, tab, text) {
  Object.assign(tab, { current: text, typing: undefined });
  if (text === '' || text === tab.template) return;
  // Tabs see each other's work only through the storage.
  const isShared = !model.hasBeenFull && model.tabs.some(({ typing }) => typing === text);
  if (model.kept.has(text) || isShared) keep(model, tab);
  else tab.typing = text;
}

function open(model, at, text, template) {
  keep(model, model.tabs[at] = modelTab(text, template));
}

const STEPS = {
  edit(model, tabs, at, text) {
    const tab = model.tabs[at];
    Object.assign(tab, { past: [...tab.past, tab.current], future: [] });
    change(model, tab, text);
    tabs[at].act((drafts) => drafts.edit(text));
  },
  pasteOver(model, tabs, at, text) {
    keep(model, model.tabs[at]);
    tabs[at].act((drafts) => drafts.keep());
    STEPS.edit(model, tabs, at, text);
  },
  undo(model, tabs, at) {
    const tab = model.tabs[at];
    tabs[at].act((drafts) => drafts.undo());
    if (tab.past.length === 0) return;
    if (tab.future.length === 0) keep(model, tab);
    tab.future.push(tab.current);
    change(model, tab, tab.past.pop());
  },
  redo(model, tabs, at) {
    const tab = model.tabs[at];
    tabs[at].act((drafts) => drafts.redo());
    if (tab.future.length === 0) return;
    tab.past.push(tab.current);
    change(model, tab, tab.future.pop());
  },
  open(model, tabs, at, text, isTemplate = false) {
    keep(model, model.tabs[at]);
    open(model, at, text, isTemplate ? text : undefined);
    tabs[at].act((drafts) => drafts.replace(text, { isTemplate }));
  },
  openTemplate: (model, tabs, at, text) => STEPS.open(model, tabs, at, text, true),
  reload(model, tabs, at, _, from = at) {
    // The page asks before it lets a tab go with work that is not stored.
    if (tabs[at].waiting.length > 0) return;
    const { typing } = model.tabs[at];
    if (typing) model.kept.add(typing);
    const { current, template } = model.tabs[from];
    open(model, at, current, current === template ? template : undefined);
    tabs[at] = new Tab(model.format, tabs[from].session);
  },
  duplicateOther: (model, tabs, at) => STEPS.reload(model, tabs, at, '', 1 - at),
  closeAndReturn(model, tabs, at) {
    if (tabs[at].waiting.length > 0) return;
    const { typing } = model.tabs[at];
    if (typing) model.kept.add(typing);
    const entries = Object.values(localStorage).map((text) => JSON.parse(text));
    open(model, at, entries.sort((a, b) => b.savedAt - a.savedAt)[0]?.work ?? '');
    tabs[at] = new Tab(model.format);
  },
  remove(model, tabs, at, text) {
    const entry = tabs[at].act((drafts) => drafts.others().find(({ work }) => work === text));
    if (!entry) return;
    tabs[at].act((drafts) => drafts.remove(entry));
    // A log takes with it the shorter ones that it held.
    const isGone = (owed) => model.format.isLog ? text.startsWith(owed) : owed === text;
    for (const owed of model.kept) if (isGone(owed)) model.kept.delete(owed);
    for (const tab of model.tabs) if (isGone(tab.typing)) tab.typing = undefined;
  },
  fill(model) {
    model.hasBeenFull = true;
    localStorage.leaveRoom(0);
  },
  makeRoom(_, tabs) {
    localStorage.leaveRoom(Infinity);
    for (const tab of tabs) tab.act(() => backlog.retry());
    expect(tabs.flatMap(({ waiting }) => waiting)).toEqual([]);
  },
};

const owedBy = ({ kept, tabs }) =>
  [...new Set([...kept, ...tabs.flatMap(({ typing }) => typing ?? [])])].sort();

/** Runs random steps in two tabs, and after each one asks `check`. */
function holds(format, names, check) {
  // So few texts that copies, and logs that start alike, are common.
  const texts = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 3 });
  const commands = names.map((name) =>
    fc.tuple(fc.nat(1), texts).map(([at, text]) => ({
      check: () => true,
      run(model, tabs) {
        // What waits in one tab may be stored meanwhile as another's passing edit.
        const waiting = tabs.flatMap((tab) => tab.waiting.map(({ value }) => value.work));
        const before = storedWork().filter((work) => !waiting.some((own) => work.startsWith(own)));
        STEPS[name](model, tabs, at, text);
        expect(tabs.map(({ drafts }) => drafts.current))
          .toEqual(model.tabs.map(({ current }) => current));
        check(model, tabs, before);
      },
      toString: () => `${name}(tab ${at}, "${text}")`,
    }))
  );
  fc.assert(fc.property(fc.commands(commands, { maxCommands: 40, size: 'max' }), (steps) => {
    newBrowser();
    const model = { format, kept: new Set(), tabs: [modelTab(''), modelTab('')] };
    fc.modelRun(() => ({ model, real: [new Tab(format), new Tab(format)] }), steps);
  }));
}

const ALL = Object.keys(STEPS);
const WITH_ROOM = ALL.filter((name) => name !== 'fill' && name !== 'makeRoom');
const LOGS = { ...TEXTS, isLog: true };

test('the storage holds what was made or opened and not deleted, once each, and no more', () => {
  holds(TEXTS, WITH_ROOM, (model) => expect(storedWork()).toEqual(owedBy(model)));
});

test('every moment of a log stays, whatever edit follows it, and none is stored twice', () => {
  holds(LOGS, WITH_ROOM, (model) => {
    const stored = storedWork();
    for (const owed of owedBy(model)) model.kept.add(owed);
    expect(owedBy(model).filter((owed) => !stored.some((log) => log.startsWith(owed)))).toEqual([]);
    expect(stored).toEqual([...new Set(stored)]);
  });
});

test.each([TEXTS, LOGS])('a full storage drops nothing, and the rest waits (%#)', (format) => {
  holds(format, ALL, (model, tabs, before) => {
    const isIn = (all) => (owed) =>
      all.some((work) => format.isLog ? work.startsWith(owed) : work === owed);
    const listed = tabs.flatMap((tab) => tab.act(({ shelf }) => shelf.all())).map(({ work }) =>
      work
    );
    expect(owedBy(model).filter((owed) => !isIn(listed)(owed))).toEqual([]);
    const wereStored = [...model.kept].filter(isIn(before));
    expect(wereStored.filter(isIn(storedWork()))).toEqual(wereStored);
  });
});

test('a log that grows takes one entry, and going back in it one more', () => {
  newBrowser();
  const { drafts } = new Tab(LOGS);
  for (const log of ['a', 'ab', 'abc', 'abcd', 'abc', 'ab']) drafts.edit(log);
  expect(storedWork()).toEqual(['ab', 'abcd']);
  for (const log of ['abc', 'abcd']) drafts.edit(log);
  expect(storedWork()).toEqual(['abcd']);
});

test.each(Object.keys(tabNotes))("a tab's note of %s finds that tab's work", (name) => {
  const entry = format1['explorer-input/b2'];
  const later = { ...entry, id: 'c3', savedAt: entry.savedAt + 1, work: 'later' };
  newBrowser({
    'explorer-input/b2': JSON.stringify(entry),
    'explorer-input/c3': JSON.stringify(later),
  });
  const tab = new Tab(TEXTS, { 'explorer-input': JSON.stringify(tabNotes[name]) });
  expect(tab.drafts.current).toBe('[3, unfinished');
  expect(storedWork()).toEqual(['[3, unfinished', 'later']);
});

test('work that is too large for the note of its tab is still found after a reload', () => {
  newBrowser();
  const [tab, other] = [new Tab(TEXTS), new Tab(TEXTS)];
  tab.session.leaveRoom(10);
  tab.act((drafts) => drafts.edit('large'.repeat(100)));
  other.act((drafts) => drafts.edit('later'));
  expect(new Tab(TEXTS, tab.session).drafts.current).toBe('large'.repeat(100));
});

test('work that was sent stays, though another tab was typing the same', () => {
  newBrowser();
  const [tab, other] = [new Tab(TEXTS), new Tab(TEXTS)];
  other.act((drafts) => drafts.edit('a'));
  tab.act((drafts) => drafts.add('a'));
  other.act((drafts) => drafts.edit('ab'));
  expect(storedWork()).toEqual(['a', 'ab']);
});

test("a release's single value becomes an entry, but not before there is room for that", () => {
  const key = 'capture-pasted';
  const schema = v.object({ text: v.string() });
  const format = { ...TEXTS, key, schema, first: () => ({}), contentOf: JSON.stringify };
  const visit = () =>
    new Tab(format).act((drafts) => {
      drafts.adopt(new Stored(format));
      return drafts.current;
    });
  newBrowser({ [key]: JSON.stringify(format1[key]) });
  localStorage.leaveRoom(0);
  expect(visit()).toEqual({ text: 'name,latitude' });
  expect(Object.keys(localStorage)).toEqual([key]);
  localStorage.leaveRoom(Infinity);
  expect([visit(), visit()]).toEqual(Array(2).fill({ text: 'name,latitude' }));
  expect(storedWork()).toEqual([{ text: 'name,latitude' }]);
});

test('the browser is asked once to make the storage persistent, when there is work to keep', () => {
  const persist = vi.fn(() => Promise.resolve(true));
  newBrowser();
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const { drafts } = new Tab(TEXTS);
  expect(persist).toHaveBeenCalledTimes(0);
  for (const text of ['a', 'ab']) drafts.edit(text);
  expect(persist).toHaveBeenCalledTimes(1);
});
