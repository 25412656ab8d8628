import { BoardThumbnail } from '@proj/board-view';
import { COLORS } from '@proj/fish-core';
import { gameAfter, type GameRecord, resultOf, turnOf } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type SummaryProps, SummaryRow } from '../sharing/summary-row.js';
import { titleOf } from './seats.js';

export function GameSummary({ work: { record } }: SummaryProps<{ record: GameRecord }>): VNode {
  const game = useMemo(() => gameAfter(record), [record]);
  const { ranking } = resultOf(game);
  const scores = COLORS.slice(0, record.players.length).map((color) =>
    `${color} ${ranking.find((standing) => standing.color === color)?.score ?? 'out'}`
  );
  const stage = turnOf(game) ? `Turn ${record.events.length}` : 'Finished';
  return (
    <SummaryRow
      title={`${stage}: ${scores.join(', ')}`}
      detail={record.players.map(titleOf).join(' v ')}
    >
      <BoardThumbnail state={game.state} />
    </SummaryRow>
  );
}
