import type { Position } from '@proj/fish-core';
import { type Game, turnOf } from '@proj/fish-referee';
import { Button, describeFailure, type Message, Screen } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { UndoButtons } from '../sharing/undo-buttons.js';
import { WorkButtons } from '../sharing/work-buttons.js';
import { AnalysisCard, useAnalysis } from './analysis.js';
import { GameBoard } from './game-board.js';
import { games, sharing } from './games.js';
import { History } from './history.js';
import { afterEvents, describeRules, formatChoice, prompt } from './messages.js';
import { useMistakeReplay } from './mistake-replay.js';
import { NewGameButton } from './new-game.js';
import { ReviewCard } from './review.js';
import { Scoreboard } from './scoreboard.js';
import { useSettings } from './settings.js';
import { undoOf, useGame } from './use-game.js';
import './fish.css';

const ANALYSED_LINES = 3;

/** State that is forgotten as soon as another moment of the game is in view. */
function useStateOfMoment<T>(game: Game): [T | undefined, (value: T | undefined) => void] {
  const visit = useMemo(() => ({}), [game]);
  const [kept, keep] = useState<{ visit: object; value: T | undefined }>();
  return [kept?.visit === visit ? kept.value : undefined, (value) => keep({ visit, value })];
}

export function View(): VNode {
  const game = useGame();
  const { record, shown, request, automatic } = game;
  const [selected, select] = useStateOfMoment<Position>(shown);
  const [wantsHint = false, setWantsHint] = useStateOfMoment<boolean>(shown);
  const [{ isAnalysing }, changeSettings] = useSettings();
  const replay = useMistakeReplay(game);
  const analysis = useAnalysis(shown, isAnalysing ? ANALYSED_LINES : Number(wantsHint));
  const best = analysis.status === 'done' ? analysis.value?.best ?? [] : [];
  const { onBoard } = replay;
  const advice = onBoard?.isRetry === false
    ? [onBoard.mistake.best]
    : best.map(({ choice }) => choice);

  const message = (): Message => {
    const canPlay = automatic.status !== 'failed';
    if (analysis.status === 'failed' && canPlay) {
      return describeFailure('There is no advice', analysis.error, analysis.retry);
    }
    if (!wantsHint) {
      return afterEvents(shown, canPlay && replay.message || prompt(game, !!selected));
    }
    const text = advice[0] ? `Hint: ${formatChoice(advice[0])}.` : 'Looking for a hint…';
    return { tone: 'hint', text };
  };

  const title = (
    <>
      Fish <span class='muted'>{record.rules ?? 'course'} rules</span>
    </>
  );
  const toolbar = (
    <>
      <NewGameButton />
      <Button label='Hint' icon='bulb' isDisabled={!request} onPress={() => setWantsHint(true)} />
      <UndoButtons history={undoOf(game)} />
      <Button
        label='Analyse'
        icon='chart'
        isPressed={isAnalysing}
        onPress={() => changeSettings({ isAnalysing: !isAnalysing })}
      />
      <WorkButtons drafts={games} sharing={sharing} />
    </>
  );
  const hasReview = game.isOver || game.isPaused && record.events.length > 0;
  const aside = (
    <>
      {isAnalysing && <AnalysisCard mover={turnOf(shown)?.color} task={analysis} />}
      <History game={game} />
      {hasReview && <ReviewCard game={game} replay={replay} />}
      <p class='small muted'>{describeRules(record)}</p>
    </>
  );

  return (
    <Screen title={title} toolbar={toolbar} message={message()} aside={aside}>
      <Scoreboard game={shown} />
      <GameBoard
        game={shown}
        request={request}
        selected={selected}
        advice={advice}
        mistake={onBoard?.mistake.played}
        onSelect={select}
      />
    </Screen>
  );
}
