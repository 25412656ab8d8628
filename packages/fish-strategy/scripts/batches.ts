import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { BINARY } from '@proj/fish-engine';
import type { Weights } from '../src/engine/weights/weights.js';
import type { Game } from './game.js';

const BATCH_GAMES = 500;
const PLAYER = fileURLToPath(new URL('play-batch.ts', import.meta.url));
const SELF_PLAY = readFileSync(new URL('self-play.ts', import.meta.url), 'utf8');

/**
 * Games are kept here, by a hash of what decides them, so that a training that was stopped need not
 * play them again.
 */
const CACHE = new URL('../node_modules/.cache/self-play/', import.meta.url);

/** Games with consecutive seeds. */
export interface Batch {
  readonly firstSeed: number;
  readonly length: number;
  readonly weights: Weights;
  readonly nodes: number;
}

/** Plays the games on all cores, and returns the files that hold them. */
export async function playGames({ firstSeed, length, ...rest }: Batch): Promise<URL[]> {
  const files: URL[] = [];
  let next = 0;
  mkdirSync(CACHE, { recursive: true });
  await Promise.all(Array.from({ length: availableParallelism() }, async () => {
    while (next * BATCH_GAMES < length) {
      const index = next++, done = index * BATCH_GAMES;
      const part = { firstSeed: firstSeed + done, length: Math.min(BATCH_GAMES, length - done) };
      files[index] = await playBatch({ ...part, ...rest });
    }
  }));
  return files;
}

export function* readGames(files: readonly URL[]): Generator<Game> {
  for (const file of files) yield* JSON.parse(readFileSync(file, 'utf8')) as Game[];
}

async function playBatch(batch: Batch): Promise<URL> {
  const request = JSON.stringify(batch);
  const name = createHash('sha256').update(BINARY + SELF_PLAY + request).digest('hex');
  const file = new URL(`${name}.json`, CACHE), partial = new URL(`${name}.partial`, CACHE);
  if (existsSync(file)) return file;

  const child = spawn(process.execPath, [...process.execArgv, PLAYER], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(request);
  const [games] = await Promise.all([buffer(child.stdout), once(child, 'exit')]);
  if (child.exitCode !== 0) throw new Error(`self-play failed from seed ${batch.firstSeed} on`);
  writeFileSync(partial, games);
  renameSync(partial, file);
  return file;
}
