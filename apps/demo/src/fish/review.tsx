import { type Color, COLORS } from '@proj/fish-core';
import type { GameRecord } from '@proj/fish-referee';
import type { TurnReview } from '@proj/fish-strategy/engine';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { describeFailure } from '../ui/message.js';
import { Notice } from '../ui/notice.js';
import { useTask } from '../ui/task.js';
import { background } from './computer.js';
import { games } from './games.js';
import { capitalised, formatChoice } from './messages.js';
import { seatOf } from './seats.js';
import { cutAt, type GameInView } from './use-game.js';

const WORST_LISTED = 3;
/** In fish. A smaller loss is within the engine's doubt. */
const LEAST_MISTAKE = 1;
const LEAST_SPAN = 5;

/** A mistake, to be drawn for as long as this record is in view just before it. */
export interface Lesson {
  readonly record: GameRecord;
  readonly mistake: TurnReview;
  /** A player who is trying again is not told the answer. */
  readonly showsBest: boolean;
}

interface ReviewProps {
  readonly game: GameInView;
  readonly onLesson: (lesson: Lesson) => void;
}

export function describeLesson({ mistake, showsBest }: Omit<Lesson, 'record'>): string {
  const { color, played, best, loss, exact } = mistake;
  const fish = exact ? loss : `about ${loss.toFixed(0)}`;
  const advice = showsBest ? `Better was ${formatChoice(best)}.` : 'Find something better.';
  return `${capitalised(color)} lost ${fish} fish by ${formatChoice(played)}. ${advice}`;
}

/** A graph of who was ahead, and the worst mistakes. It fills in as the engine goes through the game. */
export function ReviewCard({ game: { record, index }, onLesson }: ReviewProps): VNode {
  const [found, setFound] = useState<{ of: GameRecord; turns: readonly TurnReview[] }>();
  const task = useTask((signal) => {
    const turns: TurnReview[] = [];
    const onTurn = (turn: TurnReview): void => {
      if (!signal.aborted) setFound({ of: record, turns: [...turns, turn] });
      turns.push(turn);
    };
    return background.run((jobs) => jobs.review(record, proxy(onTurn)), signal);
  }, [record]);
  const turns = found?.of === record ? found.turns : [];
  const color = COLORS[Math.max(0, record.players.findIndex((name) => seatOf(name) === 'person'))]
    ?? 'red';
  const worst = (task.status === 'done' ? turns : []).filter(({ loss }) => loss >= LEAST_MISTAKE)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, WORST_LISTED);

  return (
    <section class='card stack review' aria-label='Review'>
      <div>
        <h2>Review</h2>
        <p class='small muted'>
          {capitalised(color)}'s expected final lead, in fish. Press the graph to go to a turn.
        </p>
      </div>
      <LeadGraph
        leads={leadsOf(turns, color, record.players.length)}
        mistakes={worst.map(({ turn }) => turn)}
        record={record}
        index={index}
      />
      {task.status === 'running' && <p class='small muted'>Looking at each turn…</p>}
      {task.status === 'failed' && (
        <Notice {...describeFailure('There is no review', task.error, task.retry)} />
      )}
      {task.status === 'done' && worst.length === 0 && (
        <p class='small muted'>The engine found no mistake.</p>
      )}
      <ol class='stack'>
        {worst.map((turn) => (
          <Mistake key={turn.turn} record={record} mistake={turn} onLesson={onLesson} />
        ))}
      </ol>
    </section>
  );
}

/** With two players one's lead is the other's deficit. With more, only the player's own turns tell it. */
function leadsOf(
  turns: readonly TurnReview[],
  color: Color,
  players: number,
): (readonly [turn: number, lead: number])[] {
  return turns.filter((turn) => turn.color === color || players === 2)
    .map((turn) => [turn.turn, turn.color === color ? turn.score : -turn.score]);
}

interface GraphProps {
  readonly leads: ReturnType<typeof leadsOf>;
  readonly mistakes: readonly number[];
  readonly record: GameRecord;
  readonly index: number;
}

/** The history's slider does the same by keyboard. */
function LeadGraph({ leads, mistakes, record, index }: GraphProps): VNode {
  const last = Math.max(1, record.events.length);
  const span = Math.ceil(Math.max(LEAST_SPAN, ...leads.map(([, lead]) => Math.abs(lead))));
  const points = [[0, 0], ...leads].map(([turn = 0, lead = 0]) => `${turn},${-lead}`);
  return (
    <div class='lead'>
      <p class='small muted' aria-hidden='true'>
        <span>+{span}</span>
        <span>0</span>
        <span>−{span}</span>
      </p>
      <svg
        role='img'
        aria-label='Graph of the lead'
        viewBox={`0 ${-span} ${last} ${2 * span}`}
        preserveAspectRatio='none'
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          games.edit({ ...games.current, index: Math.round(last * (clientX - left) / width) });
        }}
      >
        <path class='area' d={`M${points.join('L')}V0z`} />
        <path class='axis' d={`M0 0H${last}`} />
        <path class='curve' d={`M${points.join('L')}`} />
        <path
          class='mistakes'
          d={leads.filter(([turn]) => mistakes.includes(turn)).map(([turn, lead]) =>
            `M${turn} ${-lead}h0`
          ).join('')}
        />
        <path class='now' d={`M${index} ${-span}V${span}`} />
      </svg>
    </div>
  );
}

function Mistake(
  { record, mistake, onLesson }: Omit<Lesson, 'showsBest'> & Pick<ReviewProps, 'onLesson'>,
): VNode {
  const { turn, color } = mistake;
  const show = (): void => {
    games.edit({ ...games.current, index: turn - 1 });
    onLesson({ record, mistake, showsBest: true });
  };
  const tryAgain = (): void => {
    const players = record.players.with(COLORS.indexOf(color), 'person');
    games.replace(cutAt({ ...record, players }, turn - 1));
    onLesson({ record: games.current.record, mistake, showsBest: false });
  };
  return (
    <li>
      <p class='small'>
        <b>Turn {turn}:</b> {describeLesson({ mistake, showsBest: true })}
      </p>
      <div class='row'>
        <Button label='Show' onPress={show} />
        <Button label='Try again' onPress={tryAgain} />
      </div>
    </li>
  );
}
