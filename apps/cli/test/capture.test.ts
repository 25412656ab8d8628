import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { fixture, run, start } from './commands.js';

const input = fixture('capture/1-in.txt');
const output = fixture('capture/1-out.txt');
const report = output.slice(output.indexOf('Player 1111'));
const FLAGS =
  '--monster 5,5 --appears 21:50 --exists 40 --id 11119999 --noticed 1340 --player 5,6 --speed 90';
const withFlags = (text) => run('capture', text.split(' '));

describe('the nine prompts', () => {
  test.each([1, 2, 3, 4])('give sample %i byte for byte', (sample) => {
    expect(run('capture', [], fixture(`capture/${sample}-in.txt`))).toEqual({
      status: 0,
      stdout: fixture(`capture/${sample}-out.txt`),
      stderr: '',
    });
  });

  test.each([
    ['one line with no end', input.trim().replaceAll('\n', ' \t')],
    ['CRLF, blank lines and a byte-order mark', `\ufeff\r\n${input.replaceAll('\n', '\r\n\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${input}`, 'utf16le')],
  ])('read %s', (_, bytes) => {
    expect(run('capture', [], bytes)).toEqual({ status: 0, stdout: output, stderr: '' });
  });

  test.each([
    ['5 11', 'monster longitude: expected a whole number from 1 to 10, got "11"'],
    ['5 5 1310 4.5', 'time the monster exists: expected a whole number from 10 to 59, got "4.5"'],
    ['5 5 1310 40 01119999', 'player ID: expected 8 digits, the first not 0'],
    ['5 5 1310 40 11119999 1309', 'time the player noticed: expected a minute from 1310 to 1440'],
    [
      '5 5 1310 40 11119999 1340 5 6',
      'walking speed: expected a whole number from 10 to 200, got nothing',
    ],
  ])('refuse %j, naming the field and its range', (text, message) => {
    expect(run('capture', [], text)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('read a time with a leading zero as the integer that they ask for', () => {
    expect(run('capture', [], '5 5 0950 40 11119999 0955 5 6 90').stdout).toContain(
      'noticed the monster at time 955,',
    );
  });

  test('say when input is left over', () => {
    expect(run('capture', [], `${input}7`)).toMatchObject({
      stdout: output,
      stderr: expect.stringContaining('not used'),
    });
  });

  test('end without waiting for the pipe to close', async () => {
    const child = start('capture');
    child.stdin.write(input);
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('flags', () => {
  test('give the same report', () => {
    expect(withFlags(FLAGS)).toEqual({ status: 0, stdout: report, stderr: '' });
  });

  test('give JSON, with the advice', () => {
    expect(JSON.parse(withFlags(`${FLAGS} --json`).stdout)).toEqual({
      list: 'normal',
      distance: 1000,
      arrival: 1351.1,
      disappearance: 1350,
      lateness: 0.0275,
      verdict: 'highly likely',
      goal: 'definitely',
      slowestSpeed: 100,
      latestStart: null,
    });
  });

  test('give the advice for a goal', () => {
    expect(withFlags(`${FLAGS} --goal likely`).stdout.slice(report.length)).toMatch(
      /walk at 56 m.*set off by 22:26/s,
    );
  });

  test.each([
    ['--monster 5,5 --speed 90', 'missing --appears, --exists, --id, --noticed, --player'],
    [
      `${FLAGS} --player 5,11`,
      '--player longitude: expected a whole number from 1 to 10, got "11"',
    ],
    [`${FLAGS} --monster 5`, 'Expected a latitude and a longitude'],
    [`${FLAGS} --noticed 21:49`, '--noticed: expected a minute from 1310'],
    [`${FLAGS} --appears 0950`, '--appears: "0950" could be minute 950 or the time 09:50'],
    [`${FLAGS} --goal sure`, 'Expected one of: definitely'],
    ['--json rank', 'put the flags after "rank"'],
  ])('%s is bad usage', (flags, message) => {
    expect(withFlags(flags)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
