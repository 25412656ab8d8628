import type { Hint, Level, PlayEvent, UnknownKey } from '@proj/slide-geometry';
import type { Message } from '../ui/notice.js';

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

/** What to tell the player of events that came together, if anything. */
export function describeEvents(events: readonly PlayEvent[]): PlayMessage | undefined {
  const last = events.at(-1);
  switch (last?.kind) {
    case 'cleared':
      return { tone: 'good', text: 'Level cleared.' };
    case 'collision': {
      const pairs = last.contacts.map(({ rods }) => rods.join(' touches '));
      return { tone: 'bad', text: `Collision: ${listOf(pairs)}. The level starts again.` };
    }
    case 'turned':
      return { text: `Ring ${last.disconnector} is now ${last.line}.` };
    case 'released':
    case 'cut-off':
      return describePress(last.button, events);
    default:
      return undefined;
  }
}

function describePress(button: string, events: readonly PlayEvent[]): PlayMessage {
  const pulled = events.filter((event) => event.kind === 'released').map(({ rod }) => rod);
  const cuts = events.filter((event) => event.kind === 'cut-off');
  const marked = cuts.map(({ disconnector }) => disconnector);
  if (pulled.length === 0) {
    return {
      tone: 'hint',
      marked,
      text: `Nothing moves: ring ${listOf(marked)} cuts off ${button}.`,
    };
  }
  const rest = cuts.length > 0
    ? ` Ring ${listOf(marked)} cuts off ${listOf(cuts.map(({ rod }) => rod))}.`
    : '';
  return { marked, text: `${button} pulls ${listOf(pulled)}.${rest}` };
}

export function describeHint(hint: Hint, level: Level): PlayMessage {
  switch (hint.kind) {
    case 'click': {
      const action = level.buttons.some(({ id }) => id === hint.id) ? 'press button' : 'turn ring';
      return { tone: 'hint', marked: [hint.id], text: `Hint: ${action} ${hint.id}.` };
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

/** Why a file does not open. A mistyped key is often the cause. */
export function describeRefusal(
  file: File,
  reason: string,
  unknownKeys: readonly UnknownKey[] = [],
): PlayMessage {
  const keys = unknownKeys.length > 0 ? ` ${describeUnknownKeys(unknownKeys)}` : '';
  return { tone: 'bad', text: `${file.name} does not open: ${reason}.${keys}` };
}

export function describeUnknownKeys(keys: readonly UnknownKey[]): string {
  return `Ignored in the file: ${listOf(keys.map(({ message }) => message))}.`;
}
