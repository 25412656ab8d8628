import type { LeagueStandings, Standings, TournamentStandings } from '@proj/board-view/feed';
import { crossTable } from '@proj/fish-referee';
import type { VNode } from 'preact';

export function StandingsTable({ standings }: { readonly standings: Standings }): VNode {
  return (
    <section class='card'>
      <table
        class={`standings ${standings.kind}`}
        aria-label='Standings'
        style={{ '--rows': standings.names.length }}
      >
        {standings.kind === 'league'
          ? <LeagueRows {...standings} />
          : <TournamentRows {...standings} />}
      </table>
    </section>
  );
}

export function NameCell({ name }: { readonly name: string | undefined }): VNode {
  return (
    <th scope='row' class='name' title={name}>
      <bdi>{name}</bdi>
    </th>
  );
}

function LeagueRows(league: LeagueStandings): VNode {
  const reach = Math.max(...league.players.flatMap(({ rating }) => [-rating.low, rating.high]));
  const along = (elo: number): string => `${50 + 48 * elo / reach}%`;
  return (
    <>
      <thead>
        <tr>
          <th>#</th>
          <th class='name'>Player</th>
          <th>Rating</th>
          <th class='wide' colSpan={2}>95% interval</th>
          <th title='Wins, draws and losses'>W–D–L</th>
          <th class='wide'>Forfeits</th>
        </tr>
      </thead>
      <tbody>
        {crossTable(league).map(({ rank, player, statistics }) => {
          const { rating: { value, low, high }, wins, draws, losses, forfeits } = statistics;
          return (
            <tr key={player}>
              <td class='muted'>{rank}</td>
              <NameCell name={league.names[player]} />
              <td>
                <strong>{Math.round(value) > 0 && '+'}{Math.round(value) || 0}</strong>
              </td>
              <td class='wide muted'>±{Math.round(high - value)}</td>
              <td class='wide interval'>
                <svg aria-hidden='true'>
                  <line x1={along(low)} x2={along(high)} y1='50%' y2='50%' />
                  <circle cx={along(value)} cy='50%' r='0.25em' />
                </svg>
              </td>
              <td>{wins}–{draws}–{losses}</td>
              <td class='wide fault'>{forfeits || ''}</td>
            </tr>
          );
        })}
      </tbody>
    </>
  );
}

function TournamentRows({ names, rows, failed }: TournamentStandings): VNode {
  const failures = new Map(failed.map((failure) => [failure.player, failure]));
  return (
    <>
      <thead>
        <tr>
          <th>#</th>
          <th class='name'>Player</th>
          <th>Status</th>
          <th>Wins</th>
          <th>Fish</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, player, status, wins, fish }) => (
          <tr key={player}>
            <td class='muted'>{rank}</td>
            <NameCell name={names[player]} />
            <td class={status} title={failures.get(player)?.message}>
              {(failures.get(player)?.reason ?? status).replace('-', ' ')}
            </td>
            <td>{wins}</td>
            <td>{fish}</td>
          </tr>
        ))}
      </tbody>
    </>
  );
}
