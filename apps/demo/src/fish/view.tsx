import type { Position } from '@proj/fish-core';
import { type Game, turnOf } from '@proj/fish-referee';
import { Button, describeFailure, type Message, Screen, useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { UndoButtons } from '../sharing/undo-buttons.js';
import { WorkButtons } from '../sharing/work-buttons.js';
import { AnalysisCard } from './analysis.js';
import { analyseGame } from './computer.js';
import { GameBoard } from './game-board.js';
import { atEnd, games, sharing } from './games.js';
import { History } from './history.js';
import { useLessons } from './lesson.js';
import { afterEvents, describeRules, formatChoice, prompt } from './messages.js';
import { NewGame } from './new-game.js';
import { ReviewCard } from './review.js';
import { Scoreboard } from './scoreboard.js';
import { useSettings } from './settings.js';
import { useGame, useUndo } from './use-game.js';
import './fish.css';

const ANALYSED_LINES = 3;
const THINKING_MILLISECONDS = 600;

/** State that is forgotten as soon as another moment of the game is in view. */
function useMomentary<T>(game: Game): [T | undefined, (value: T | undefined) => void] {
  const visit = useMemo(() => ({}), [game]);
  const [kept, keep] = useState<{ visit: object; value: T | undefined }>();
  return [kept?.visit === visit ? kept.value : undefined, (value) => {
    keep({ visit, value });
  }];
}

export function View(): VNode {
  const game = useGame();
  const history = useUndo(game);
  const { record, shown, request } = game;
  const [selected, select] = useMomentary<Position>(shown);
  const [wantsHint, setWantsHint] = useMomentary<boolean>(shown);
  const [{ isAnalysing }, changeSettings] = useSettings();
  const [isChoosing, setChoosing] = useState(false);
  const lessons = useLessons(game);
  const lesson = lessons.due;

  const mover = turnOf(shown)?.color;
  const lines = !mover ? 0 : isAnalysing ? ANALYSED_LINES : Number(wantsHint ?? false);
  const analysis = useTask(
    async (signal) =>
      lines > 0 ? analyseGame(shown, lines, THINKING_MILLISECONDS, signal) : undefined,
    [shown, lines],
  );
  const best = analysis.status === 'done' ? analysis.value?.best ?? [] : [];
  const advice = lesson && !lesson.isRetry
    ? [lesson.mistake.best]
    : best.map(({ choice }) => choice);

  const message = (): Message => {
    if (analysis.status === 'failed' && game.automatic.status !== 'failed') {
      return describeFailure('There is no advice', analysis.error, analysis.retry);
    }
    if (!wantsHint) {
      const taught = game.automatic.status === 'failed' ? undefined : lessons.message;
      return afterEvents(shown, taught ?? prompt(game, !!selected));
    }
    const text = advice[0] ? `Hint: ${formatChoice(advice[0])}.` : 'Looking for a hint…';
    return { tone: 'hint', text };
  };

  const toolbar = (
    <>
      <Button
        label='New'
        icon='plus'
        onPress={() => {
          setChoosing(true);
        }}
      />
      <Button
        label='Hint'
        icon='bulb'
        isDisabled={!request}
        onPress={() => {
          setWantsHint(true);
        }}
      />
      <UndoButtons history={history} />
      <Button
        label='Analyse'
        icon='chart'
        isPressed={isAnalysing}
        onPress={() => {
          changeSettings({ isAnalysing: !isAnalysing });
        }}
      />
      <WorkButtons drafts={games} sharing={sharing} />
    </>
  );

  return (
    <Screen
      title={
        <>
          Fish <span class='muted'>{record.rules ?? 'course'} rules</span>
        </>
      }
      toolbar={toolbar}
      message={message()}
      aside={
        <>
          {isAnalysing && <AnalysisCard mover={mover} task={analysis} />}
          <History game={game} />
          {(game.isOver || game.isPaused && record.events.length > 0) && (
            <ReviewCard game={game} lessons={lessons} />
          )}
          <p class='small muted'>{describeRules(record)}</p>
        </>
      }
    >
      <Scoreboard game={shown} />
      <GameBoard
        game={shown}
        request={request}
        selected={selected}
        advice={advice}
        mistake={lesson?.mistake.played}
        onSelect={select}
      />
      {isChoosing && (
        <NewGame
          onStart={(chosen) => {
            games.replace(atEnd(chosen), { isTemplate: true });
            setChoosing(false);
          }}
          onClose={() => {
            setChoosing(false);
          }}
        />
      )}
    </Screen>
  );
}
