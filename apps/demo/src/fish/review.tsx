import { type Color, COLORS } from '@proj/fish-core';
import type { GameRecord } from '@proj/fish-referee';
import type { TurnReview } from '@proj/fish-strategy/engine';
import { Button, describeFailure, Notice, useTask } from '@proj/ui';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { workers } from './computer.js';
import { games } from './games.js';
import { describeMistake, type MistakeReplay } from './mistake-replay.js';
import { capitalised } from './messages.js';
import { seatOf } from './seats.js';
import type { GameInView } from './use-game.js';

const WORST_LISTED = 3;
const LEAST_SPAN = 5;

interface ReviewProps {
  readonly game: GameInView;
  readonly replay: MistakeReplay;
}

/** One seat's lead and worst mistakes. It fills in as the engine goes through the game. */
export function ReviewCard({ game: { record, index }, replay }: ReviewProps): VNode {
  const [found, setFound] = useState<{ of: GameRecord; turns: readonly TurnReview[] }>();
  const task = useTask((signal) => {
    const turns: TurnReview[] = [];
    const onTurn = (turn: TurnReview): void => {
      if (!signal.aborted) setFound({ of: record, turns: [...turns, turn] });
      turns.push(turn);
    };
    return workers.run((jobs) => jobs.review(record, proxy(onTurn)), signal);
  }, [record]);
  const turns = found?.of === record ? found.turns : [];
  const colors = COLORS.slice(0, record.players.length);
  const [chosen, choose] = useState<{ of: GameRecord; color: Color }>();
  const color = chosen?.of === record ? chosen.color : personsColor(record);
  const worst = (task.status === 'done' ? task.value : [])
    .filter((mistake) => mistake.color === color)
    .slice(0, WORST_LISTED);

  return (
    <section class='card stack review' aria-label='Review'>
      <h2>Review</h2>
      <div class='row review-seats' role='group' aria-label='Seat to review'>
        {colors.map((seat) => (
          <Button
            key={seat}
            label={capitalised(seat)}
            isPressed={seat === color}
            onPress={() => choose({ of: record, color: seat })}
          />
        ))}
      </div>
      <p class='small muted'>
        {capitalised(color)}'s expected final lead, in fish. Press the graph to go to a turn.
      </p>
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
        <p class='small muted'>The engine found no mistake by {color}.</p>
      )}
      <ol class='stack'>
        {worst.map((turn) => <Mistake key={turn.turn} mistake={turn} replay={replay} />)}
      </ol>
    </section>
  );
}

/** A seat that a person had comes before one that a person only takes over on this page. */
function personsColor({ players }: GameRecord): Color {
  const seat = players.includes('person')
    ? players.indexOf('person')
    : players.map(seatOf).indexOf('person');
  return COLORS[seat] ?? 'red';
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

interface MistakeProps {
  readonly mistake: TurnReview;
  readonly replay: MistakeReplay;
}

function Mistake({ mistake, replay }: MistakeProps): VNode {
  return (
    <li>
      <p class='small'>
        <b>Turn {mistake.turn}:</b> {describeMistake(mistake)}
      </p>
      <div class='row'>
        <Button label='Show' onPress={() => replay.show(mistake)} />
        <Button label='Try again' onPress={() => replay.retry(mistake)} />
      </div>
    </li>
  );
}
