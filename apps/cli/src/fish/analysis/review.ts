import { counted } from '@proj/common';
import { parseRecord } from '@proj/fish-core';
import { type ReviewOptions, runReview } from '@proj/fish-remote';
import type { ReviewSummary, SourcedRecord, TurnReview } from '@proj/fish-strategy/engine';
import { readSoleValue } from '@proj/input';
import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { cannot, EXIT_BAD_INPUT } from '../../io/exit.js';
import { isStandardInput, nameOf, sourcePrefix } from '../../io/input.js';
import { readOne } from '../../io/one-value.js';
import { print, printJson, tell } from '../../io/output.js';
import { examples, parseCount, parseWhole } from '../../io/program.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import { readText } from '../../io/text.js';
import { rethrowAsBadInput } from '../errors.js';
import { BOARD_LIMIT } from '../inputs.js';
import { isFolder } from '../pairs/find.js';
import { addBudgetOptions, type BudgetOptions } from './budget.js';
import { gameText, summaryText, turnTable } from './review-report.js';

interface Flags extends BudgetOptions {
  readonly player?: string;
  readonly worst: number;
  readonly jobs: number;
  readonly json?: boolean;
}

const EXPECTS = 'a game record';

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('Analyse each turn of recorded games, and show where they were won and lost.')
    .argument('[records...]', 'game records or folders of them; standard input if "-" or left out')
    .option('--player <name>', 'review only the turns of the player of this name');
  addBudgetOptions(command, 'how long to think about each turn', 0.2)
    .option('--worst <count>', 'how many of the worst turns to draw', parseWhole, 3)
    .option('--jobs <count>', 'turns to review at once', parseCount, availableParallelism())
    .option('--json', 'print the review as one JSON value')
    .addHelpText(
      'after',
      `\nOne record gets a line for each turn. Several, or a folder, get each player's
losses summed by phase of the game.\n${
  examples(
    'penguins review games/game-1.json --time 1s',
    'penguins review games --player my-bot --time 50ms --worst 5',
  )
}`,
    )
    .action(async (paths: readonly string[], flags: Flags) => {
      const [path = '-'] = paths;
      await (paths.length > 1 || isFolder(path)
        ? reviewMany(paths, flags)
        : reviewOne(path, flags));
    });
}

async function reviewOne(path: string, flags: Flags): Promise<void> {
  const game = await readGame(path);
  const turns: TurnReview[] = [];
  const summary = await review([game], flags, {
    onTurn: (turn) => {
      turns.push(turn);
      showProgress(turn.turn, game.record.events.length, 'turns');
    },
  });
  const hasSums = flags.player !== undefined;
  if (flags.json) {
    const stateless = turns.map((turn) => ({ ...turn, state: undefined }));
    printJson({ turns: stateless, ...(hasSums && summary) });
  } else if (hasSums) print(`${turnTable(turns)}\n\n${summaryText(summary)}`);
  else print(gameText(game.record, turns, flags.worst));
}

async function reviewMany(paths: readonly string[], flags: Flags): Promise<void> {
  // Now, because a wait for standard input would not hear Ctrl-C later.
  const piped = paths.some(isStandardInput) ? [await readGame('-')] : [];
  const games = [...piped, ...paths.filter((path) => path !== '-')];
  await interruptible(async (signal) => {
    const summary = await review(games, flags, {
      signal,
      read: (file) => readSoleValue(readText(file), EXPECTS, sourcePrefix(file), BOARD_LIMIT),
      onProgress: (done, total) => showProgress(done, total, 'records'),
      onWarning: (text) => {
        clearProgress();
        tell(`penguins: ${text}`);
        process.exitCode = EXIT_BAD_INPUT;
      },
    });
    if (summary.games === 0) return;
    if (signal.aborted) tell(`Stopped after ${counted(summary.games, 'game')}.`);
    if (flags.json) printJson(summary);
    else print(summaryText(summary));
  });
}

async function readGame(path: string): Promise<SourcedRecord> {
  return { source: nameOf(path), record: await readOne(path, EXPECTS, parseRecord, BOARD_LIMIT) };
}

async function review(
  games: readonly (string | SourcedRecord)[],
  { nodes, time, player, worst, jobs }: Flags,
  options: ReviewOptions,
): Promise<ReviewSummary> {
  const budget = nodes ? { nodes } : { milliseconds: 1000 * time };
  try {
    return await runReview(games, { ...options, ...budget, player, worst, concurrency: jobs });
  } catch (error) {
    if (error instanceof Error && 'syscall' in error && 'path' in error) {
      throw cannot(`read ${String(error.path)}`, error);
    }
    return rethrowAsBadInput(error);
  } finally {
    clearProgress();
  }
}
