import { escapeControls, messageOf } from '@proj/common';
import { raise, requireWhole } from '@proj/common/fish';
import {
  chooseTurns,
  type ReviewSummary,
  type SourcedRecord,
  summariseReviews,
  type TurnReview,
} from '@proj/fish-strategy/engine';
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { ThreadBudget } from '../players/worker.js';
import { readJsonFile } from '../series/json-file.js';
import { listRecordFiles, readRecordFile, type RecordFile } from './records.js';
import { reviewInThreads } from './threads.js';

/** The options of `runReview`. It needs either `nodes` or `milliseconds`. */
export interface ReviewOptions {
  /** The nodes to search for each turn. The result is then the same at any concurrency. */
  readonly nodes?: number;
  /** The time to think about each turn. */
  readonly milliseconds?: number;
  /** Only the turns of the player of this name are reviewed. */
  readonly player?: string;
  /** How many of the worst mistakes to keep: 3 by default. */
  readonly worst?: number;
  /** How many turns to review at once: by default, and at most, one for each core. */
  readonly concurrency?: number;
  /** Ends the review early, with the summary of the games that are done. */
  readonly signal?: AbortSignal;
  /** Returns the JSON value of a file, or throws an error that names it. By default it reads Unicode. */
  readonly read?: (file: string) => unknown;
  /** Is given each turn, in order. */
  readonly onTurn?: (turn: TurnReview) => void;
  /** Is told how many of the files and records are done, at the start and after each game. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Is told of each bad record, in text that is safe to print: `process.emitWarning` by default. */
  readonly onWarning?: (text: string) => void;
}

/**
 * Reviews games on all cores, and resolves to what `summariseReviews` makes of them. A text is the path
 * of a record, or of a folder whose `.json` files are read one at a time. A bad record is left out with
 * a warning. It rejects with a `FishError` for a bad option or if it finds no game of the player, and
 * with the system's error for a folder that it cannot list.
 *
 * @example
 * ```ts
 * import { runMatch, runReview } from '@proj/fish-remote';
 * import { mkdtempSync, rmSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 *
 * const records = mkdtempSync(join(tmpdir(), 'games-'));
 * await runMatch(['mine=greedy', 'random'], { games: 2, records });
 * const { players } = await runReview([records], { player: 'mine', nodes: 1000 });
 * rmSync(records, { recursive: true });
 * console.log(players[0]?.phases.placing.turns); // => 8
 * ```
 */
export async function runReview(
  games: readonly (string | SourcedRecord)[],
  options: ReviewOptions,
): Promise<ReviewSummary> {
  const {
    nodes,
    milliseconds,
    player,
    worst,
    signal,
    onTurn,
    onProgress,
    concurrency = availableParallelism(),
    read = (file: string): unknown => readJsonFile(file, 'a game record'),
    onWarning = (text: string): void => process.emitWarning(text),
  } = options;
  requireWhole('concurrency', concurrency, 1);
  let summary = summariseReviews([], { worst });
  const paths = games.filter((game) => typeof game === 'string');
  const records = games.filter((game) => typeof game !== 'string');
  const files = listRecordFiles(paths);
  const total = records.length + files.length;
  let done = 0;

  function* readAll(): Generator<SourcedRecord> {
    yield* records;
    for (const file of files) {
      const game = readOrWarn(file, read, onWarning);
      if (game) yield game;
      else done++;
    }
  }

  // Our own signal also ends the other threads if one fails.
  const ending = new AbortController();
  const anySignal = AbortSignal.any([ending.signal, signal ?? []].flat());
  setMaxListeners(0, anySignal);
  try {
    onProgress?.(done, total);
    const reviews = reviewInThreads(chooseTurns(readAll(), player), {
      // The engine refuses both or neither.
      budget: { nodes, milliseconds } as ThreadBudget,
      // More threads would only share the cores, and each would search less in its time.
      concurrency: Math.min(concurrency, availableParallelism()),
      signal: anySignal,
      onTurn,
    });
    for await (const review of reviews) {
      summary = summariseReviews([review], { worst, earlier: summary });
      onProgress?.(++done, total);
    }
  } catch (error) {
    if (signal?.aborted) return summary;
    throw error;
  } finally {
    ending.abort();
  }
  if (summary.games > 0) return summary;
  return raise('wrong-shape', `found no game record${paths.length === 1 ? ` in ${paths[0]}` : ''}`);
}

function readOrWarn(
  file: RecordFile,
  read: (file: string) => unknown,
  warn: (text: string) => void,
): SourcedRecord | undefined {
  try {
    return readRecordFile(file, read);
  } catch (error) {
    warn(escapeControls(`left out a record: ${messageOf(error)}`));
    return undefined;
  }
}
