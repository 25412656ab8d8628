import type { Feed, Standings } from '@proj/board-view/feed';
import { classes } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { CrossTable } from './cross-table.js';
import { GameCard } from './game-card.js';
import { Header } from './header.js';
import { afterTick, areWide, type ShownGame, TICK_MILLISECONDS, withNews } from './shown-games.js';
import { StandingsTable } from './standings.js';

export function LiveView(): VNode {
  const { standings, screens, isCutOff } = useFeed();
  // A cross table has many cells, and need not be drawn again at every move.
  const cross = useMemo(() => standings?.kind === 'league' && <CrossTable league={standings} />, [
    standings,
  ]);
  if (!standings) return <h1>{isCutOff ? 'Connection lost' : 'Waiting for the standings'}</h1>;
  return (
    <>
      <Header standings={standings} isCutOff={isCutOff} />
      <div class='columns'>
        <StandingsTable standings={standings} />
        <div class={classes('screens', { stacked: areWide(screens) })}>
          {screens.map(({ source: { title, isOver }, game }) => (
            <GameCard key={title} title={title} game={game} note={isOver ? 'replay' : 'live'} />
          ))}
        </div>
      </div>
      {cross}
    </>
  );
}

function useFeed(): { standings: Standings | undefined; screens: ShownGame[]; isCutOff: boolean } {
  const [standings, setStandings] = useState<Standings>();
  const [screens, setScreens] = useState<ShownGame[]>([]);
  const [isCutOff, setCutOff] = useState(false);

  useEffect(() => {
    const source = new EventSource('feed');
    const listen = <Name extends keyof Feed>(name: Name, use: (news: Feed[Name]) => void): void => {
      source.addEventListener(
        name,
        ({ data }: MessageEvent<string>) => use(JSON.parse(data) as Feed[Name]),
      );
    };
    const seen = new Set<string>();
    let games: Feed['games'] = [];
    listen('games', (news) => {
      games = news;
      setScreens((old) => withNews(old, games, seen));
    });
    listen('standings', (news) => {
      setStandings(news);
      setCutOff(false);
      // The command is about to exit, and the page keeps what it has.
      if (news.status !== 'running') source.close();
    });
    source.addEventListener('error', () => setCutOff(true));
    const tick = setInterval(() => {
      setScreens((old) => withNews(old.map(afterTick), games, seen));
    }, TICK_MILLISECONDS);
    return () => {
      source.close();
      clearInterval(tick);
    };
  }, []);
  return { standings, screens, isCutOff };
}
