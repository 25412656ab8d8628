import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, FishError, unwrap } from './fish.js';
import { escapeControls, problem } from './index.js';

const paths = fc.array(fc.oneof(fc.nat(9), fc.constantFrom('state', 'to')), { maxLength: 3 });

test('a problem found inside a part reads as if it had been found in the whole', () => {
  fc.assert(fc.property(paths, paths, (outer, inner) => {
    const found = { ok: false, error: problem('hole', 'a: b', inner) };
    expect(attempt(() => unwrap(found, outer)).error)
      .toEqual(problem('hole', 'a: b', [...outer, ...inner]));
  }));
});

test('exactly the controls, line breaks and characters that XML cannot hold are spelled out', () => {
  const everything = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(everything.filter((character) => escapeControls(character) !== character))
    .toEqual(
      everything.filter((one) =>
        /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/u.test(one)
      ),
    );
  expect(escapeControls('🐧\ud83d')).toBe(String.raw`🐧\ud83d`);
  expect(problem('hole', 'a\u202eb').message).toBe(String.raw`a\u202eb`);
});

test('a subclass of the error is told from the error itself', () => {
  class Own extends FishError {}
  const [plain, own] = [FishError, Own].map((Kind) => new Kind(problem('hole', '')));
  expect([plain instanceof Own, own instanceof Own, own instanceof FishError])
    .toEqual([false, true, true]);
  expect([new Error(), null, 'FishError'].some((value) => value instanceof FishError)).toBe(false);
});
