import type { Cell, Verdict } from '@proj/capture';
import { Icon } from '@proj/ui';
import type { VNode } from 'preact';
import { type SummaryProps, SummaryRow } from '../sharing/summary-row.js';
import { cellOf, type Piece, type TypedValues } from './fields.js';
import { monsterCount, monsterOf, nameOf, type Row } from './route/rows.js';

const MOST_NAMED = 8;

const place = ({ latitude = '', longitude = '' }: TypedValues): string =>
  `${latitude},${longitude}`;

export function ChaseSummary(
  { work: { monster, player } }: SummaryProps<Record<Piece, TypedValues>>,
): VNode {
  const { noticed = '', speed = '', id = '' } = player;
  const { appears = '', exists = '' } = monster;
  return (
    <SummaryRow
      title={`From ${place(player)} at ${noticed} to ${place(monster)} at ${appears}`}
      detail={`${speed} m/min, stays ${exists} min, ID ${id}`}
    >
      <MapThumbnail player={cellOf(player)} monsters={[cellOf(monster) ?? []].flat()} />
    </SummaryRow>
  );
}

export function ListSummary({ work: rows }: SummaryProps<readonly Row[]>): VNode {
  const names = rows.slice(0, MOST_NAMED).map((row, index) => nameOf(monsterOf(row), index + 1));
  return (
    <SummaryRow title={monsterCount(rows.length)} detail={names.join(', ')}>
      <MapThumbnail monsters={rows.map(monsterOf)} />
    </SummaryRow>
  );
}

export function PlayerSummary(
  { work: { player, goal } }: SummaryProps<{ player: TypedValues; goal: Verdict }>,
): VNode {
  const { noticed = '', speed = '', id = '' } = player;
  return (
    <SummaryRow
      title={`From ${place(player)} at ${noticed}`}
      detail={`${speed} m/min, ID ${id}, ${goal}`}
    >
      <MapThumbnail player={cellOf(player)} monsters={[]} />
    </SummaryRow>
  );
}

export function PastedSummary({ work: { text } }: SummaryProps<{ text: string }>): VNode {
  const lines = text.trim().split('\n');
  return (
    <SummaryRow
      title={lines.length === 1 ? '1 line' : `${lines.length.toLocaleString('en')} lines`}
      // Headers are all alike.
      detail={(lines[1] ?? text).slice(0, 100)}
    >
      <Icon name='paste' />
    </SummaryRow>
  );
}

interface MapProps {
  readonly player?: Cell | undefined;
  readonly monsters: readonly Cell[];
}

function MapThumbnail({ player, monsters }: MapProps): VNode {
  const dots = (cells: readonly Cell[]): string =>
    [...new Set(cells.map(({ latitude, longitude }) => `M${longitude} ${11 - latitude}h0`))]
      .join('');
  return (
    <svg viewBox='0 0 11 11' stroke-linecap='round'>
      <path d={dots(monsters)} stroke='var(--purple)' stroke-width={player ? 1.8 : 1} />
      {player && <path d={dots([player])} stroke='var(--ink)' stroke-width={1.3} />}
    </svg>
  );
}
