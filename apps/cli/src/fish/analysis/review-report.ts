import { counted, escapeControls } from '@proj/common';
import { table } from '@proj/common/table';
import { COLORS, type GameRecord } from '@proj/fish-core';
import { drawText } from '@proj/fish-core/pictures';
import {
  findMistakes,
  type Losses,
  type Mistake,
  type PlayerLosses,
  type ReviewSummary,
  type TurnReview,
} from '@proj/fish-strategy/engine';
import { signed } from '../../io/signed.js';
import { formatChoice, marking } from './choice.js';

export function gameText(record: GameRecord, turns: readonly TurnReview[], worst: number): string {
  const pictures = findMistakes(turns).slice(0, worst).map((turn) => drawMistake(turn));
  return [turnTable(turns), ...pictures, playerTable(record, turns)].join('\n\n');
}

/** The sums come last, where they stay in sight. */
export function summaryText({ players, worst }: ReviewSummary): string {
  return [...worst.map(drawWithSource), ...players.map(phaseTable)].join('\n\n');
}

function drawWithSource(mistake: Mistake): string {
  const { source, name, color, phase, times } = mistake;
  const again = times > 1 ? `, and the same in ${counted(times - 1, 'more game')}` : '';
  const picture = drawMistake(mistake, `${escapeControls(name)} as ${color}`);
  return `${escapeControls(source)} (${phase})${again}\n${picture}`;
}

function phaseTable(player: PlayerLosses): string {
  const { name, games, phases } = player;
  const row = (
    label: string,
    { turns, mistakes, loss }: Losses,
  ): string[] => [
    label,
    String(turns),
    String(mistakes),
    loss.toFixed(1),
    (loss / games).toFixed(1),
    turns > 0 ? (loss / turns).toFixed(2) : '',
  ];
  const sums = table('lrrrrr', [
    ['phase', 'turns', 'mistakes', 'fish lost', 'per game', 'per turn'],
    ...Object.entries(phases).map(([phase, losses]) => row(phase, losses)),
    row('all', player),
  ]);
  return `${escapeControls(name)}, in ${counted(games, 'game')}:\n${sums}`;
}

export function turnTable(turns: readonly TurnReview[]): string {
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

function drawMistake(
  { turn, color, state, played, best, loss, exact }: TurnReview,
  who: string = color,
): string {
  const fish = exact ? loss : `about ${loss.toFixed(1)}`;
  return [
    `At turn ${turn}, ${who} lost ${fish} fish by ${formatChoice(played)}:`,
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
