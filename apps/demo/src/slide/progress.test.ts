import { expect, test } from 'vitest';
import { SavedProgress } from './progress.js';

function storeWith(text) {
  const items = new Map(text === undefined ? [] : [['slide-progress', text]]);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

test('progress of format 1 opens', () => {
  const saved = new SavedProgress(() => storeWith('{"format":1,"current":52,"cleared":[1,2,51]}'));
  expect(saved).toMatchObject({
    progress: { current: 52, cleared: [1, 2, 51] },
    trouble: undefined,
  });
});

test('two tabs add to each other', () => {
  const store = storeWith(undefined);
  const [one, other] = [new SavedProgress(() => store), new SavedProgress(() => store)];
  one.clear(7);
  other.clear(2);
  expect(new SavedProgress(() => store).progress).toEqual({ current: 3, cleared: [2, 7] });
});

test.each(['', 'null', '[1', '{"format":1,"current":0,"cleared":[]}'])(
  'damaged progress %j is set aside',
  (text) => {
    const store = storeWith(text);
    expect(new SavedProgress(() => store).progress).toEqual({ current: 1, cleared: [] });
    expect(store.items.get('slide-progress-damaged')).toBe(text);
  },
);

test('a full store keeps what it had, and the visit goes on', () => {
  const store = storeWith('{"format":1,"current":2,"cleared":[1]}');
  store.setItem = () => {
    throw new Error('Quota exceeded');
  };
  const saved = new SavedProgress(() => store);
  saved.clear(2);
  expect(saved.progress).toEqual({ current: 3, cleared: [1, 2] });
  expect(saved.trouble).toContain('only for this visit');
});
