import { counted } from '@proj/common';
import {
  type Contact,
  findCutOffRods,
  type Hint,
  type Level,
  type Play,
  type PlayEvent,
  shapesOf,
  type UnknownKey,
} from '@proj/slide-geometry';
import { type Message, sentence } from '@proj/ui';
import type { Best } from './progress.js';

/** A message, and the parts that it points at. */
export interface PlayMessage extends Message {
  readonly marked?: readonly string[];
}

const MOST_NAMED = 6;

export function listOf(items: readonly string[]): string {
  const named = [...new Set(items)];
  const more = named.splice(MOST_NAMED).length;
  return new Intl.ListFormat('en-GB').format(more > 0 ? [...named, `${more} more`] : named);
}

export function describeBest({ clicks, possible }: Best): string {
  return `Your best is ${counted(clicks, 'click')}.${
    possible ? ` The fewest possible is ${possible}.` : ''
  }`;
}

export function instructionsFor({ disconnectors, junctions, relays }: Level): PlayMessage {
  if (junctions.length > 0) {
    return {
      text:
        'A junction joins the wires that its arms point at. Press it to turn it, then press a button.',
    };
  }
  if (relays.length > 0) {
    return { text: 'A signal jumps from a solid square to the open squares with its number.' };
  }
  return {
    text: disconnectors.length > 0
      ? 'A ring passes only the wire that runs along its purple line. Press a ring to turn it.'
      : 'Press a round button to pull out its rod. No rod may catch on another.',
  };
}

/** A part by its kind and id, such as `ring d1`. */
function nameOf(id: string, { buttons, junctions }: Level): string {
  if (buttons.some((part) => part.id === id)) return `button ${id}`;
  return junctions.some((part) => part.id === id) ? `junction ${id}` : `ring ${id}`;
}

/** What to tell the player of events that came together, if anything. They end `history`. */
export function describeEvents(
  events: readonly PlayEvent[],
  history: readonly PlayEvent[],
  play: Play,
): PlayMessage | undefined {
  const last = events.at(-1);
  switch (last?.kind) {
    case 'cleared':
      return { tone: 'good', text: 'Level cleared.' };
    case 'collision':
      return describeCollision(last.contacts, history);
    case 'turned':
      return { text: `Ring ${last.disconnector} is now ${last.line}.${nextStep(play)}` };
    case 'junction-turned':
      return {
        text: `Junction ${last.junction} now points ${listOf(last.arms)}.${nextStep(play)}`,
      };
    case 'released':
    case 'cut-off':
    case 'junction-cut-off':
      return describePress(last.button, events, play.level);
    default:
      return undefined;
  }
}

/** A level with one wire is a first lesson, and the player may not know of buttons yet. */
function nextStep(play: Play): string {
  const wire = play.level.wires.length === 1 ? shapesOf(play).wires[0] : undefined;
  const isReady = wire?.conducts && play.releasedAt.includes(null);
  return isReady ? sentence(` Now press button ${wire.button}`) : '';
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

function describePress(button: string, events: readonly PlayEvent[], level: Level): PlayMessage {
  const pulled = events.filter((event) => event.kind === 'released').map(({ rod }) => rod);
  const cuts = events.filter((event) =>
    event.kind === 'cut-off' || event.kind === 'junction-cut-off'
  );
  const marked = cuts.map((cut) => cut.kind === 'cut-off' ? cut.disconnector : cut.junction);
  const cutters = listOf(marked.map((id) => nameOf(id, level)));
  const cutOff = new Set(marked).size === 1 ? 'cuts off' : 'cut off';
  if (pulled.length === 0) {
    return {
      tone: 'hint',
      marked,
      text: sentence(`Nothing moves: ${cutters} ${cutOff} ${button}`),
    };
  }
  const pull = sentence(`${button} pulls ${listOf(pulled)}`);
  const cut = sentence(
    `${cutters.charAt(0).toUpperCase()}${cutters.slice(1)} ${cutOff} ${
      listOf(cuts.map(({ rod }) => rod))
    }`,
  );
  return { marked, text: cuts.length > 0 ? `${pull} ${cut}` : pull };
}

export function describeHint(hint: Hint, level: Level): PlayMessage {
  switch (hint.kind) {
    case 'click': {
      const action = level.buttons.some(({ id }) => id === hint.id) ? 'press' : 'turn';
      return {
        tone: 'hint',
        marked: [hint.id],
        text: sentence(`Hint: ${action} ${nameOf(hint.id, level)}`),
      };
    }
    case 'cleared':
      return { tone: 'hint', text: 'Nothing is left to press.' };
    case 'locked':
      return { tone: 'bad', text: describeLock(hint.rods, level).text };
    case 'stopped':
      return { tone: 'hint', text: 'No hint was found in time.' };
  }
}

/** Why a level has no solution, and the rods to look at. A rod that is cut off is the plainer cause. */
export function describeLock(
  locked: readonly string[],
  level: Level,
): { readonly rods: readonly string[]; readonly text: string } {
  const cutOff = findCutOffRods(level);
  if (cutOff.length === 0) {
    return { rods: locked, text: `It cannot be solved: ${listOf(locked)} lock each other.` };
  }
  const rods = cutOff.map(({ rod }) => rod);
  const cutters = listOf(cutOff.flatMap(({ by }) => by).map((id) => nameOf(id, level)));
  const cause = `no turn of ${cutters} lets a signal reach ${listOf(rods)}`;
  return { rods, text: sentence(`It cannot be solved: ${cause}`) };
}

export function describeUnknownKeys(keys: readonly UnknownKey[]): string {
  return `Ignored in the file: ${listOf(keys.map(({ reason }) => reason))}.`;
}
