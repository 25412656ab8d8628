import type { Report } from '@proj/board-view/feed';
import { useHash } from '@proj/ui';
import type { VNode } from 'preact';
import { CrossTable } from './cross-table.js';
import { GameList } from './game-list.js';
import { Header } from './header.js';
import { Replay } from './replay.js';
import { StandingsTable } from './standings.js';

export function ReportView({ standings, games }: Report): VNode {
  const linked = Number(/^#game-(\d+)$/.exec(useHash())?.[1]);
  const shown = (games.find(({ number }) => number === linked) ?? games[0])?.number;
  return (
    <>
      <Header standings={standings} />
      <div class='columns'>
        <StandingsTable standings={standings} />
        {shown !== undefined && (
          <div class='stack'>
            <Replay key={shown} number={shown} />
            <GameList names={standings.names} games={games} shown={shown} />
          </div>
        )}
      </div>
      <CrossTable league={standings} />
    </>
  );
}
