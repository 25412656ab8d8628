// As it is built, because its threads run the script beside it.
import { runLeague, runMatch } from '@proj/fish-remote';
import { randomStrategy } from '@proj/fish-strategy';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../../../test/folders.js';

const SMALL = { board: { rows: 4, columns: 4 }, games: 4, sandbox: false };
const QUITTER = `echo '"a"'; read call`;
const league = (options) =>
  runLeague([randomStrategy, 'ann=greedy', 'random'], { ...SMALL, ...options });
const match = (options) => runMatch(['greedy', 'random'], { ...SMALL, ...options });
const gamesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.json'));
const settingsIn = (folder) =>
  join(folder, readdirSync(folder).find((name) => name.endsWith('.settings')));
const resuming = () => ({ records: folderWith({}), resume: true });

test('a match keeps its settings, and resumes a folder that an earlier release left without', async () => {
  const saved = resuming();
  const straight = await match(saved);
  await expect(match({ ...saved, timeLimit: 99_000 })).rejects.toThrow('the time limit');
  expect(await match({ ...saved, board: { columns: 4, rows: 4 } })).toEqual(straight);
  rmSync(settingsIn(saved.records));
  rmSync(join(saved.records, 'game-3.json'));
  await expect(match({ ...saved, seed: 2 })).rejects.toThrow('other settings');
  expect(await match(saved)).toEqual(straight);
});

test.each([[league, {}], [match, { sprt: { elo0: 0, elo1: 99 } }]])(
  'a run goes on with more games, as a straight one would (%#)',
  async (play, options) => {
    const saved = { ...options, ...resuming() };
    await play(saved);
    await expect(play({ ...saved, games: 2 })).rejects.toThrow('the number of games was 4');
    expect(await play({ ...saved, games: 8 })).toEqual(await play({ ...options, games: 8 }));
  },
);

test('a sequential test stops at the same game on any number of cores, and keeps just those', async () => {
  const records = folderWith({});
  const play = (options) =>
    runMatch(['random', 'greedy'], { sprt: { elo0: -10, elo1: 90 }, games: 1000, ...options });
  const result = await play({ concurrency: 4, records });
  expect(result).toEqual(await play({ concurrency: 1 }));
  expect(result).toMatchObject({ games: gamesIn(records).length, sprt: { accepted: 'H0' } });
});

test('a folder is refused once a file of a player has changed, but not for one that it writes', async () => {
  const [team, saved] = [folderWith({ 'bot.sh': `echo >>$1; ${QUITTER}`, log: '' }), resuming()];
  const onWarning = vi.fn();
  const play = (games) =>
    runMatch([`cmd:cd ${team} && sh bot.sh log`, 'random'], {
      ...SMALL,
      ...saved,
      games,
      onWarning,
    });
  await play(2);
  expect((await play(4)).games).toBe(4);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining(`${join(team, 'log')} changed`)]]);
  writeFileSync(join(team, 'bot.sh'), QUITTER);
  await expect(play(4)).rejects.toThrow(`${join(team, 'bot.sh')} has changed`);
});

test.each([
  ['test -d DIR/team || exit', 'bot does not start'],
  ['test -f DIR/team/file || exit', 'file has gone'],
])('a program that needs `%s` is needed only while games are missing', async (check, message) => {
  const [folder, saved] = [folderWith({ 'team/file': '' }), resuming()];
  const play = () =>
    runLeague(['random', `bot=cmd:${check.replace('DIR', folder)}; ${QUITTER}`], {
      ...SMALL,
      ...saved,
    });
  const straight = await play();
  rmSync(join(folder, 'team'), { recursive: true });
  expect(await play()).toEqual(straight);
  rmSync(join(saved.records, 'game-2.json'));
  await expect(play()).rejects.toThrow(message);
});

const shard = (index, records, options) =>
  league({ shard: { index, count: 3 }, records, ...options });

test('shards are joined by copying', async () => {
  const joined = resuming();
  for (const index of [0, 1, 2]) {
    const folder = folderWith({});
    expect((await shard(index, folder)).games).toBe(4);
    cpSync(folder, joined.records, { recursive: true });
  }
  const files = readdirSync(joined.records);
  expect(await league(joined)).toEqual(await league());
  expect([readdirSync(joined.records), files.length]).toEqual([files, 13]);
});

test('shards may share a folder, but not with a shard of another league', async () => {
  const [records, other] = [folderWith({}), folderWith({})];
  await shard(0, records);
  await shard(1, records);
  await expect(shard(1, records)).rejects.toMatchObject({ code: 'games-exist' });
  await shard(2, other, { timeLimit: 99_000 });
  cpSync(other, records, { recursive: true });
  await expect(league({ records, resume: true })).rejects.toThrow('the time limit');
});

test('a record that cannot be written ends the run, unless that is handled', async () => {
  const losingFolder = (options) => {
    const records = join(folderWith({}), 'games');
    return match({
      records,
      onStart: () => rmSync(records, { recursive: true, force: true }),
      ...options,
    });
  };
  await expect(losingFolder()).rejects.toMatchObject({ code: 'ENOENT' });
  const onWriteError = vi.fn();
  expect((await losingFolder({ onWriteError })).status).toBe('finished');
  expect(onWriteError).toHaveBeenCalledWith(
    expect.stringMatching(/game-4\.json$/),
    expect.anything(),
  );
});

describe('a folder with settings of format 1', () => {
  const PLAYERS = ['ann=greedy', 'random'];
  const SETTINGS = { games: 2, board: { rows: 3, columns: 3 } };
  function sample() {
    const records = folderWith({});
    cpSync('test/released/samples/run-1', records, { recursive: true });
    const resume = (options, players = PLAYERS, run = runLeague) =>
      run(players, { ...SETTINGS, records, resume: true, ...options });
    return { records, resume };
  }

  test('is resumed, even if an editor has saved a record as UTF-16', async () => {
    const { records, resume } = sample();
    const [files, first] = [readdirSync(records), join(records, 'game-1.json')];
    writeFileSync(first, `\ufeff${readFileSync(first)}`, 'utf16le');
    rmSync(join(records, 'game-2.json'));
    expect(await resume()).toEqual(await runLeague(PLAYERS, SETTINGS));
    expect(readdirSync(records)).toEqual(files);
  });

  test.each([
    ['the seed was 1, and is now 2', { seed: 2 }],
    ['the board was', { board: { ...SETTINGS.board, holes: 1 } }],
    ['the list of players', {}, ['ann=standard:1', 'random']],
    ['the command', {}, PLAYERS, runMatch],
  ])('is refused because of %s', async (message, ...changes) => {
    await expect(sample().resume(...changes)).rejects
      .toMatchObject({ code: 'other-settings', message: expect.stringContaining(message) });
  });

  test('is refused if its settings are newer or missing', async () => {
    const { records, resume } = sample();
    writeFileSync(settingsIn(records), '{"format": 3}');
    await expect(resume()).rejects.toThrow('format 3 is newer');
    rmSync(settingsIn(records));
    await expect(resume()).rejects.toThrow('run-*.settings');
  });

  test('keeps a damaged record, and gets that game again, once', async () => {
    const [{ records, resume }, onWarning] = [sample(), vi.fn()];
    writeFileSync(join(records, 'game-1.json'), '{"form');
    const straight = await runLeague(PLAYERS, SETTINGS);
    expect([await resume({ onWarning }), await resume({ onWarning })]).toEqual([
      straight,
      straight,
    ]);
    expect(onWarning.mock.calls).toEqual(
      Array(2).fill([expect.stringMatching(/damaged.*game-1\.json/)]),
    );
    expect(gamesIn(records)).toEqual(['game-1.2.json', 'game-1.json', 'game-2.json']);
    expect(readFileSync(join(records, 'game-1.json'), 'utf8')).toBe('{"form');
  });
});
