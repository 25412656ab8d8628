import { formatPosition } from '@proj/fish-core';
import { type Game, type GameEvent, type GameRecord, resultOf, turnOf } from '@proj/fish-referee';
import { describeFailure, type Message, sentence } from '@proj/ui';
import { type Choice, isMove } from './choice.js';
import { atEnd, games } from './games.js';
import type { GameInView } from './use-game.js';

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
      return sentence(`${who} is out: ${event.message}`);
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
  { record, index, shown, request, isPaused, automatic }: GameInView,
  hasSelection: boolean,
): Message {
  const turn = turnOf(shown);
  if (!turn) return { tone: 'good', text: conclusion(shown) };
  const who = capitalised(turn.color);
  if (index < record.events.length) {
    const onPress = (): void => games.edit({ ...atEnd(record), isPaused });
    return { text: `${who} was to play.`, action: { label: 'Go to the last turn', onPress } };
  }
  if (isPaused && !request) {
    const onPress = (): void => games.edit(atEnd(record));
    return { text: `Paused. ${who} is to play.`, action: { label: 'Play on', onPress } };
  }
  if (automatic.status === 'failed') {
    return describeFailure(`${who} cannot play`, automatic.error, automatic.retry);
  }
  if (!request) return { text: turn.kind === 'skip' ? '' : `${who} is thinking…` };
  const asked = request.kind === 'place'
    ? 'place a penguin on a lit tile'
    : `choose ${hasSelection ? 'a lit tile' : 'a penguin to move'}`;
  return { text: `${isPaused ? `Paused until ${turn.color} plays` : who}: ${asked}.` };
}

function conclusion(game: Game): string {
  const { winners, ranking: [best] } = resultOf(game);
  if (!best) return 'Nobody wins: all are out.';
  const names = capitalised(new Intl.ListFormat('en-GB').format(winners));
  return `${names} ${winners.length > 1 ? 'share the win' : 'wins'} with ${best.score} fish.`;
}

export function describeRules({ rules }: GameRecord): string {
  const scoring = rules === 'classic'
    ? 'Under the classic rules, penguins start on one-fish tiles. Your score counts the fish under your penguins, as well as those on every tile that they have left.'
    : 'Under the course rules, penguins start on any tile. You score the fish on a tile only when your penguin leaves it.';
  return `Penguins slide in straight lines, never across water or each other, and the tile that one leaves sinks. ${scoring} The most fish wins.`;
}
