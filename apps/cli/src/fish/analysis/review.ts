import { escapeControls } from '@proj/common';
import { table } from '@proj/common/table';
import { COLORS } from '@proj/fish-core';
import { drawText } from '@proj/fish-core/pictures';
import { type GameRecord, parseRecord } from '@proj/fish-referee';
import { findMistakes, reviewGame, type TurnReview } from '@proj/fish-strategy/engine';
import type { Command } from 'commander';
import { readOne } from '../../io/one-value.js';
import { print, printJson } from '../../io/output.js';
import { examples, parseWhole } from '../../io/program.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { signed } from '../../io/signed.js';
import { BOARD_LIMIT } from '../inputs.js';
import { addBudgetOptions, budgetOf, type BudgetOptions } from './budget.js';
import { formatChoice, marking } from './choice.js';

interface Options extends BudgetOptions {
  readonly worst: number;
  readonly json?: boolean;
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('Analyse each turn of a recorded game, and show where it was won and lost.')
    .argument('[file]', 'a game record; standard input if "-" or left out');
  addBudgetOptions(command, 'how long to think about each turn', 0.2)
    .option('--worst <count>', 'how many of the worst turns to draw', parseWhole, 3)
    .option('--json', 'print the review as one JSON value')
    .addHelpText('after', examples('penguins review games/game-1.json --time 1s'))
    .action(review);
}

async function review(file: string | undefined, options: Options): Promise<void> {
  const record = await readOne(file, 'a game record', parseRecord, BOARD_LIMIT);
  const turns: TurnReview[] = [];
  for (const turn of reviewGame(record, budgetOf(options))) {
    turns.push(turn);
    showProgress(turn.turn, record.events.length, 'turns');
  }
  clearProgress();
  if (options.json) {
    printJson({ turns: turns.map((turn) => ({ ...turn, state: undefined })) });
    return;
  }
  const worst = findMistakes(turns).slice(0, options.worst);
  print([turnTable(turns), ...worst.map(drawMistake), playerTable(record, turns)].join('\n\n'));
}

function turnTable(turns: readonly TurnReview[]): string {
  return table('rlllrr', [
    ['turn', 'player', 'played', 'better', 'loss', 'margin'],
    ...turns.map((
      { turn, color, played, best, loss, score, exact },
    ) => [
      String(turn),
      color,
      formatChoice(played),
      loss > 0 ? formatChoice(best) : '',
      loss > 0 ? loss.toFixed(exact ? 0 : 1) : '',
      signed(score, exact ? 0 : 1),
    ]),
  ]);
}

function drawMistake({ turn, color, state, played, best, loss, exact }: TurnReview): string {
  const fish = exact ? loss : `about ${loss.toFixed(1)}`;
  return [
    `At turn ${turn}, ${color} lost ${fish} fish by ${formatChoice(played)}:`,
    drawText({ state, ...marking(played) }),
    `Better was ${formatChoice(best)}:`,
    drawText({ state, ...marking(best) }),
  ].join('\n\n');
}

function playerTable({ players }: GameRecord, turns: readonly TurnReview[]): string {
  const rows = COLORS.slice(0, players.length).map((color, seat) => {
    const losses = turns.filter((turn) => turn.color === color).map(({ loss }) => loss);
    return [
      color,
      String(findMistakes(turns, color).length),
      losses.reduce((sum, loss) => sum + loss, 0).toFixed(1),
      escapeControls(players[seat] ?? ''),
    ];
  });
  return table('lrrl', [['player', 'mistakes', 'fish lost', 'name'], ...rows]);
}
