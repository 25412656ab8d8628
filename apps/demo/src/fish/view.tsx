import type { Position } from '@proj/fish-core';
import { formatRecord, type Game, type GameRecord, turnOf } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { type Message, messageOf, Notice } from '../ui/notice.js';
import { OpenButton } from '../ui/open-button.js';
import { useTask } from '../ui/task.js';
import { AnalysisCard } from './analysis.js';
import { GameBoard } from './game-board.js';
import { History } from './history.js';
import { NewGame } from './new-game.js';
import { afterEvents, formatChoice, prompt } from './messages.js';
import { Scoreboard } from './scoreboard.js';
import { FIRST_CHOICES, newRecord } from './setup.js';
import { GameController } from './controller.js';
import { analyseGame, background } from './computer.js';
import './fish.css';

const ANALYSED_LINES = 3;
const THINKING_MILLISECONDS = 600;

// It outlives the view, so that Back finds the game as it was left.
const controller = new GameController(newRecord(FIRST_CHOICES));

/** State that belongs to one moment of the game, and is forgotten with it. */
function useMomentary<T>(game: Game): [T | undefined, (value: T | undefined) => void] {
  const [kept, keep] = useState<{ game: Game; value: T | undefined }>();
  return [kept?.game === game ? kept.value : undefined, (value) => {
    keep({ game, value });
  }];
}

export function View(): VNode {
  const [, redraw] = useReducer((count: number, by: number) => count + by, 0);
  useEffect(() => {
    controller.watch(() => {
      redraw(1);
    });
    return () => {
      controller.watch(undefined);
    };
  }, []);
  const { shown, request, undoIndex } = controller;
  const [selected, select] = useMomentary<Position>(shown);
  const [wantsHint, setWantsHint] = useMomentary<boolean>(shown);
  const [trouble, setTrouble] = useMomentary<string>(shown);
  const [isAnalysing, setAnalysing] = useState(false);
  const [isChoosing, setChoosing] = useState(false);

  const lines = !turnOf(shown) ? 0 : isAnalysing ? ANALYSED_LINES : Number(wantsHint ?? false);
  const analysis = useTask(
    async (signal) =>
      lines > 0 ? analyseGame(shown, lines, THINKING_MILLISECONDS, signal) : undefined,
    [shown, lines],
  );
  const advice = (analysis.status === 'done' ? analysis.value?.best ?? [] : []).map(({ choice }) =>
    choice
  );
  const hint: Message = {
    tone: 'hint',
    text: advice[0] ? `Hint: ${formatChoice(advice[0])}.` : 'Looking for a hint…',
  };
  const message: Message = trouble
    ? { tone: 'bad', text: trouble }
    : wantsHint
    ? hint
    : afterEvents(shown, prompt(controller, !!selected));

  const start = (record: GameRecord): void => {
    controller.load(record);
    setChoosing(false);
  };
  const open = (file: File): void => {
    background.run((jobs) => jobs.readRecord(file)).then(start, (error: unknown) => {
      setTrouble(`${file.name} does not open: ${messageOf(error)}.`);
    });
  };

  return (
    <>
      <div class='row spread'>
        <h1 class='title'>
          Fish <span class='muted'>{shown.record.rules ?? 'course'} rules</span>
        </h1>
        <div class='row toolbar'>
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
              setTrouble(undefined);
              setWantsHint(true);
            }}
          />
          <Button
            label='Undo'
            icon='restart'
            isDisabled={undoIndex === undefined || shown !== controller.latest}
            onPress={() => {
              controller.playFrom(undoIndex ?? 0);
            }}
          />
          <Button
            label='Analyse'
            icon='chart'
            isPressed={isAnalysing}
            onPress={() => {
              setAnalysing(!isAnalysing);
            }}
          />
          <Button
            label='Save'
            icon='save'
            onPress={() => {
              save(controller.latest.record);
            }}
          />
          <OpenButton label='Open' onOpen={open} />
        </div>
      </div>
      <div class='game'>
        <Scoreboard game={shown} />
        <div class='stack arena'>
          <GameBoard
            game={shown}
            request={request}
            selected={selected}
            advice={advice}
            onSelect={(penguin) => {
              setTrouble(undefined);
              select(penguin);
            }}
          />
          <Notice {...message} />
        </div>
        <div class='stack'>
          {isAnalysing && <AnalysisCard task={analysis} />}
          <History controller={controller} />
          <p class='small muted'>
            Penguins slide in straight lines, never across water or each other. You take the fish of
            each tile that you leave, and it sinks. The most fish wins.
          </p>
        </div>
      </div>
      {isChoosing && (
        <NewGame
          onStart={start}
          onClose={() => {
            setChoosing(false);
          }}
        />
      )}
    </>
  );
}

function save(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([formatRecord(record)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'fish-game.json' }).click();
  URL.revokeObjectURL(href);
}
