import type { Contact, Hint, Level, PlayEvent, UnknownKey } from '@proj/slide-geometry';
import { type Message, sentence } from '../ui/message.js';

/** A message, and the buttons or disconnectors that it points at. */
export interface PlayMessage extends Message {
  readonly marked?: readonly string[];
}

const MOST_NAMED = 6;

function listOf(items: readonly string[]): string {
  const named = [...new Set(items)];
  const more = named.splice(MOST_NAMED).length;
  return new Intl.ListFormat('en-GB').format(more > 0 ? [...named, `${more} more`] : named);
}

export function instructionsFor({ disconnectors }: Level): PlayMessage {
  return {
    text: disconnectors.length > 0
      ? 'A ring passes only the wire that runs along its purple line. Press a ring to turn it.'
      : 'Press a round button to pull out its rod. No rod may catch on another.',
  };
}

/** What to tell the player of events that came together, if anything. They end `history`. */
export function describeEvents(
  events: readonly PlayEvent[],
  history: readonly PlayEvent[],
): PlayMessage | undefined {
  const last = events.at(-1);
  switch (last?.kind) {
    case 'cleared':
      return { tone: 'good', text: 'Level cleared.' };
    case 'collision':
      return describeCollision(last.contacts, history);
    case 'turned':
      return { text: `Ring ${last.disconnector} is now ${last.line}.` };
    case 'released':
    case 'cut-off':
      return describePress(last.button, events);
    default:
      return undefined;
  }
}

function describeCollision(
  contacts: readonly Contact[],
  history: readonly PlayEvent[],
): PlayMessage {
  const touching = contacts.flatMap(({ rods }) => rods);
  const releases = history.filter((event) => event.kind === 'released');
  const button = releases.findLast(({ rod }) => touching.includes(rod))?.button ?? '';
  const pairs = sentence(listOf(contacts.map(({ rods }) => rods.join(' touches '))));
  return {
    tone: 'bad',
    marked: [button],
    text: `Button ${button} caused a collision: ${pairs} The level starts again.`,
  };
}

function describePress(button: string, events: readonly PlayEvent[]): PlayMessage {
  const pulled = events.filter((event) => event.kind === 'released').map(({ rod }) => rod);
  const cuts = events.filter((event) => event.kind === 'cut-off');
  const marked = cuts.map(({ disconnector }) => disconnector);
  if (pulled.length === 0) {
    return {
      tone: 'hint',
      marked,
      text: sentence(`Nothing moves: ring ${listOf(marked)} cuts off ${button}`),
    };
  }
  const pull = sentence(`${button} pulls ${listOf(pulled)}`);
  const cut = sentence(`Ring ${listOf(marked)} cuts off ${listOf(cuts.map(({ rod }) => rod))}`);
  return { marked, text: cuts.length > 0 ? `${pull} ${cut}` : pull };
}

export function describeHint(hint: Hint, level: Level): PlayMessage {
  switch (hint.kind) {
    case 'click': {
      const action = level.buttons.some(({ id }) => id === hint.id) ? 'press button' : 'turn ring';
      return { tone: 'hint', marked: [hint.id], text: sentence(`Hint: ${action} ${hint.id}`) };
    }
    case 'cleared':
      return { tone: 'hint', text: 'Nothing is left to press.' };
    case 'locked': {
      const advice = 'Only pressing while rods slide could free them.';
      return { tone: 'hint', text: `${listOf(hint.rods)} lock each other. ${advice}` };
    }
    case 'stopped':
      return { tone: 'hint', text: 'No hint was found in time.' };
  }
}

export function describeUnknownKeys(keys: readonly UnknownKey[]): string {
  return `Ignored in the file: ${listOf(keys.map(({ message }) => message))}.`;
}
