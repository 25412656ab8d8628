import { campaignLevel } from '@proj/slide-geometry/campaign';
import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packLevel, unpackLevel } from './link.js';

const FORMAT_1 =
  'eJxNkLEOwjAMRH8F3ewBIyhqNpj5gypDaAOKVBKUpmVA-XeUlDbdbOvu3clfPJx_qQDBBKteGgI3Pel-dwTBu26AaL4wHQQ8gzAE94ZozsSSEEyauc6L8u0sTrSGq3y8j_0zMcc3ooy0kA6FxBWdC6raomTMhBCc3dS4gOaIE_GxMK_LeU91NnZmaJ21ug3Ob-wdF38tCb2xqeCkfTCt6pGsH-P1bJnT_6nerW-YjIJoUgWZK6y6a9Edio4rqqWMMv4AulpsVw';

test('a link of format 1 opens, even with a full stop after it', async () => {
  expect(await unpackLevel(['1', FORMAT_1])).toEqual(campaignLevel(4));
  expect(await unpackLevel(['1', `${FORMAT_1}.`])).toEqual(campaignLevel(4));
});

test('a link holds the whole level', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 50 }),
      fc.string({ unit: 'binary' }),
      async (number, name) => {
        const level = { ...campaignLevel(number), name };
        const parts = await packLevel(level);
        expect(parts.join('/')).toMatch(/^1\/[\w-]+$/);
        expect(await unpackLevel(parts)).toEqual(level);
      },
    ),
  ));

test('a link that is cut short anywhere is refused', () =>
  fc.assert(fc.asyncProperty(fc.nat(FORMAT_1.length - 1), async (length) => {
    await expect(unpackLevel(['1', FORMAT_1.slice(0, length)])).rejects.toThrow(/cut short|empty/);
  })));

test('a newer link, and one that unpacks past the limit, say so', async () => {
  await expect(unpackLevel(['2', FORMAT_1])).rejects.toThrow('newer version');
  const bomb = deflateSync(Buffer.alloc(2 ** 24 + 1, ' ')).toString('base64url');
  await expect(unpackLevel(['1', bomb])).rejects.toThrow('16 MiB');
});
