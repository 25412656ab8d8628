import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CrossTable } from './cross-table.js';
import type { Report } from './feed.js';
import { GameList } from './game-list.js';
import { Header } from './header.js';
import { Replay } from './replay.js';
import { StandingsTable } from './standings.js';

export function ReportView({ standings, games }: Report): VNode {
  const linked = useLinkedGame();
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

/** The number in an address that ends with `#game-N`. */
function useLinkedGame(): number {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash);
    };
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
    };
  }, []);
  return Number(/^#game-(\d+)$/.exec(hash)?.[1]);
}
