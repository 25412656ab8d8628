import type { LeagueStandings } from '@proj/board-view/feed';
import { crossTable } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { NameCell } from './standings.js';

export function CrossTable({ league }: { readonly league: LeagueStandings }): VNode {
  const rows = crossTable(league);
  return (
    <section class='card stack'>
      <h2>Points of each row against each column</h2>
      <div class='cross' role='group' aria-label='Cross table' tabindex={0}>
        <table>
          <thead>
            <tr>
              <th>#</th>
              <th class='name'>Player</th>
              {rows.map(({ rank, player }) => (
                <th key={player} title={league.names[player]}>{rank}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rank, player, points }, row) => (
              <tr key={player}>
                <td class='muted'>{rank}</td>
                <NameCell name={league.names[player]} />
                {points.map((own, column) => (
                  <td key={column} class={verdictOf(own, rows[column]?.points[row])}>{own}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function verdictOf(own: number | null, other: number | null | undefined): string | undefined {
  if (own === null || own === other) return undefined;
  return own > (other ?? 0) ? 'ahead' : 'behind';
}
