import { formatPosition } from '@proj/fish-core';
import { type Game, type GameEvent, resultOf, turnOf } from '@proj/fish-referee';
import type { Message } from '../ui/notice.js';
import type { GameController } from './controller.js';
import { type Choice, isMove } from './computer.js';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatChoice(choice: Choice): string {
  return isMove(choice) ? choice.map(formatPosition).join(' to ') : formatPosition(choice);
}

function describe(event: GameEvent): string {
  const who = capitalised(event.color);
  switch (event.kind) {
    case 'place':
      return `${who} placed on ${formatChoice(event.position)}.`;
    case 'move':
      return `${who} moved ${formatChoice(event.move)}.`;
    case 'skip':
      return `${who} is stuck and skips.`;
    case 'eliminate':
      return `${who} is out: ${event.message}.`;
  }
}

/** Puts what just happened before a message. Moves are plain on the board, so they are only spoken. */
export function afterEvents({ record: { events } }: Game, message: Message): Message {
  const recent = events.slice(events.findLastIndex(({ kind }) => kind !== 'skip'));
  const isPlain = ({ kind }: GameEvent): boolean => kind === 'place' || kind === 'move';
  return {
    ...message,
    spoken: recent.filter(isPlain).map(describe).join(' '),
    text: [...recent.filter((event) => !isPlain(event)).map(describe), message.text].join(' '),
  };
}

/** What happens now. */
export function prompt(
  { shown, latest, request, isPaused }: GameController,
  hasSelection: boolean,
): Message {
  const turn = turnOf(shown);
  if (!turn) return { tone: 'good', text: conclusion(shown) };
  const who = capitalised(turn.color);
  if (shown !== latest) return { text: `${who} was to play.` };
  if (isPaused) return { text: `Paused. ${who} is to play.` };
  if (!request) return { text: `${who} is thinking…` };
  if (request.kind === 'place') return { text: `${who}: place a penguin on a lit tile.` };
  return {
    text: hasSelection ? `${who}: choose a lit tile.` : `${who}: choose a penguin to move.`,
  };
}

function conclusion(game: Game): string {
  const { winners, ranking: [best] } = resultOf(game);
  if (!best) return 'Nobody wins: all are out.';
  const names = capitalised(new Intl.ListFormat('en-GB').format(winners));
  return `${names} ${winners.length > 1 ? 'share the win' : 'wins'} with ${best.score} fish.`;
}
