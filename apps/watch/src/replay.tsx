import { gameAfter, type GameRecord } from '@proj/fish-referee';
import { Button, Stepper } from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GameCard } from './game-card.js';
import { TICK_MILLISECONDS } from './shown-games.js';

declare global {
  interface Window {
    onReplay?: (number: number, record: GameRecord) => void;
  }
}

export function Replay({ number }: { readonly number: number }): VNode {
  const [record, setRecord] = useState<GameRecord | 'missing'>();
  useEffect(() => {
    window.onReplay = (loaded, content) => {
      if (loaded === number) setRecord(content);
    };
    const script = document.createElement('script');
    script.src = `report/game-${number}.js`;
    script.onerror = () => setRecord('missing');
    document.head.append(script);
    return () => script.remove();
  }, [number]);
  return (
    <div class='replay'>
      {record === 'missing'
        ? <p class='card fault'>The file report/game-{number}.js is missing.</p>
        : record && <Playback title={`Game ${number}`} record={record} />}
    </div>
  );
}

function Playback(
  { title, record }: { readonly title: string; readonly record: GameRecord },
): VNode {
  const last = record.events.length;
  const [turn, setTurn] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && turn < last;
  useEffect(() => {
    const tick = isPlaying ? setTimeout(setTurn, TICK_MILLISECONDS, turn + 1) : undefined;
    return () => clearTimeout(tick);
  }, [isPlaying, turn]);
  const goTo = (next: number): void => {
    setWantsToPlay(false);
    setTurn(next);
  };

  const game = gameAfter({ ...record, events: record.events.slice(0, turn) });
  return (
    <GameCard title={title} game={game} note={`Turn ${turn} of ${last}`}>
      <div class='row controls'>
        <Button
          label={isPlaying ? 'Pause' : 'Play'}
          look='primary'
          onPress={() => {
            if (turn === last) setTurn(0);
            setWantsToPlay(!isPlaying);
          }}
        />
        <Stepper turn={turn} last={last} onChange={goTo} />
      </div>
    </GameCard>
  );
}
