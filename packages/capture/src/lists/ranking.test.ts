import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chases, example } from '../../test/chases.js';
import { rankMonsters } from '../index.js';
import { formatRankingCsv, parseMonsterList, rankingRows } from '../lists.js';

const { monster, player } = example;
const csvWith = (name) => formatRankingCsv(rankingRows(player, [{ ...monster, name }]));

test.each([
  ['Moss', 'Moss'],
  ['a;=1+1;', '"a;=1+1;"'],
  ['a\t=1', '"a\t=1"'],
  ['a,"b"', '"a,""b"""'],
  ['-1', `"'-1"`],
  ['\t@a', `"'\t@a"`],
  ['a\r\u009b\u202e', 'a\\u000d\\u009b\\u202e'],
])('the name %j is written as %j', (name, cell) => {
  expect(csvWith(name)).toContain(`\n1,1,${cell},${monster.latitude},`);
});

test('what is written is read back', () => {
  const middle = fc.string({ unit: fc.constantFrom(...'a",;\t\n =é') });
  fc.assert(fc.property(middle, (text) => {
    const name = `a${text}z`;
    expect(parseMonsterList(csvWith(name)).value).toEqual([{ ...monster, name }]);
  }));
});

test('the rows are in the order of rankMonsters', () => {
  fc.assert(fc.property(fc.array(chases), (list) => {
    const monsters = list.map((chase) => chase.monster);
    expect(rankingRows(player, monsters).map(({ number }) => number - 1)).toEqual(
      rankMonsters(player, monsters).map(({ index }) => index),
    );
  }));
});

test('the goal is "definitely" unless given, and must be a verdict', () => {
  expect(rankingRows(player, [monster], { goal: undefined })[0].goal).toBe('definitely');
  expect(() => rankingRows(player, [], { goal: 'sure' })).toThrow('goal: expected one of');
});
