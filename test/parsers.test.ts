import { makeLevelLink } from '@proj/slide-geometry/links';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { libraryEntries } from '../scripts/workspace.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const input = (harness) => read(`apps/cli/Tests/${harness}/1-in.json`);
const level = read('packages/slide-geometry/levels/5.json');
const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40, name: 'a' };
const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
const failure = { kind: 'crashed', message: 'a', actual: 0, stdout: 'b', stderr: 'c' };

const parsers = Object.fromEntries(
  (await Promise.all(libraryEntries().map(({ specifier }) => import(specifier))))
    .flatMap(Object.entries)
    .filter(([name]) => name.startsWith('parse')),
);

/** For each parser: a good input, and how to call it if the value is not its only argument. */
const SAMPLES = {
  parseAction: [[[0, 0], [1, 0]]],
  parseBoard: [[[1, 2], [3]]],
  parseChase: [{ monster, player }],
  parseChaseFile: [{ format: 1, monster, player }],
  parseChaseLink: ['#/capture/shared/1/5-5-1310-40-5-6-1340-90-11119999'],
  parseFestRun: [{ format: 1, team: 'a', version: '1', file: 'a/1-in.json', digest: '0', failure }],
  parseField: ['21:50', (value) => parsers.parseField('appears', value)],
  parseGameLink: [readFileSync('packages/fish-referee/fixtures/game-link-1.txt', 'utf8')],
  parseInputLink: [readFileSync('packages/fish-referee/fixtures/input-link-1.txt', 'utf8')],
  parseLevel: [level],
  parseLevelLink: [makeLevelLink(level)],
  parseMonsterList: ['latitude,longitude,appears,exists\n5,5,21:50,40'],
  parseMonsters: [[monster, monster]],
  parsePlayer: [player],
  parsePlayerSpec: ['engine:100ms'],
  parsePosition: [[1, 2]],
  parseQuestion: [input('xtree')],
  parseRecord: [read('packages/fish-core/fixtures/record-1.json')],
  parseScene: [input('xtree')],
  parseScript: [
    [{ at: 0, click: 'C' }],
    (value) => parsers.parseScript(value, parsers.parseLevel(level).value),
  ],
  parseState: [{ ...input('xstate'), rules: 'classic' }],
  parseXboardInput: [input('xboard')],
  parseXrefInput: [input('xref')],
  parseXstrategyInput: [input('xstrategy')],
  parseXtreeInput: [input('xtree')],
};

function replaced(value, [step, ...rest], part) {
  if (step === undefined || typeof value !== 'object') return part;
  const key = Object.keys(value)[step % Object.keys(value).length];
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, part) });
}

const anything = fc.oneof(
  fc.anything({
    withBigInt: true,
    withSparseArray: true,
    withNullPrototype: true,
    withTypedArray: true,
  }),
  fc.integer({ min: -1, max: 20 }),
  fc.uint8Array().map((bytes) => Buffer.from(bytes).toString('latin1')),
);

test.each(Object.keys(parsers))(
  '%s gives a result, whatever part of a good input is replaced',
  (name) => {
    const [good, parse = parsers[name]] = SAMPLES[name];
    expect(parse(good).error).toBeUndefined();
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 7 }), anything, (steps, part) => {
        const result = parse(replaced(good, steps, part));
        if (result.ok) return;
        expect(result.error).toMatchObject({
          code: expect.stringMatching(/^[a-z-]+$/),
          path: expect.any(Array),
          message: expect.stringMatching(/\w/),
        });
      }),
      { numRuns: Math.max(1000, fc.readConfigureGlobal().numRuns ?? 0) },
    );
  },
);
