import type { Standings } from '@proj/board-view/feed';
import type { VNode } from 'preact';

interface HeaderProps {
  readonly standings: Standings;
  readonly isCutOff?: boolean;
}

export function Header({ standings, isCutOff }: HeaderProps): VNode {
  const isLeague = standings.kind === 'league';
  return (
    <header class='row spread'>
      <h1>Fish {standings.kind}</h1>
      {isLeague && standings.status === 'running' && (
        <progress aria-label='Games played' value={standings.games} max={standings.planned} />
      )}
      <p class='muted'>{isCutOff && 'Connection lost. '}{progressOf(standings)}</p>
    </header>
  );
}

function progressOf(standings: Standings): string {
  if (standings.kind === 'tournament') {
    const { status, round } = standings;
    if (status === 'running') return round === 0 ? 'Players are signing up' : `Round ${round}`;
    return status === 'finished' ? 'Final standings' : 'Stopped early';
  }
  const games = standings.games.toLocaleString('en');
  const planned = standings.planned.toLocaleString('en');
  const { repeats } = standings;
  const distinct = (standings.games - repeats).toLocaleString('en');
  const progress = {
    running: `${games} of ${planned} games`,
    finished: `Final standings after ${games} games`,
    unfinished: `Stopped after ${games} of ${planned} games`,
  }[standings.status];
  return repeats > 0 ? `${progress}, rated on the ${distinct} that are distinct` : progress;
}
