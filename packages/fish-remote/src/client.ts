import {
  type Color,
  COLORS,
  FishError,
  type Move,
  parseAction,
  parseState,
  type State,
} from '@proj/fish-core';
import { Forfeit, type Participant } from '@proj/fish-referee';
import { Connection, type Streams } from './connection.js';
import { isName, NAME_RULE } from './name.js';
import { quote, refusal } from './value-reader.js';

export type ClientOutcome =
  | { readonly kind: 'won' | 'lost' }
  /** The server closed the connection before it called `end`. */
  | { readonly kind: 'disconnected' }
  /** The server broke the protocol. */
  | { readonly kind: 'bad-call'; readonly message: string };

/**
 * The client's end of the protocol: sends the name, answers calls until the end, and closes the
 * streams. It rejects only for a bad name, or with what the participant throws.
 */
export async function playRemotely(
  participant: Participant & { readonly name: string },
  streams: Streams,
): Promise<ClientOutcome> {
  const connection = new Connection(streams);
  const done = new AbortController();
  try {
    if (!isName(participant.name)) {
      const message = `name: expected ${NAME_RULE}, got ${quote(participant.name)}`;
      throw new FishError({ code: 'wrong-shape', path: ['name'], message });
    }
    connection.send(participant.name);
    for (;;) {
      const call = await connection.receive();
      const [method, parameters] = Array.isArray(call) ? call as unknown[] : [];
      if (typeof method !== 'string' || !Array.isArray(parameters)) {
        throw refusal(`${quote(call)}, which is not [method, [argument, ...]]`);
      }
      connection.send(await answer(participant, method, parameters, done.signal));
      if (method === 'end') return { kind: parameters[0] ? 'won' : 'lost' };
    }
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return error.reason === 'disconnected'
      ? { kind: 'disconnected' }
      : { kind: 'bad-call', message: error.message };
  } finally {
    done.abort();
    connection.finish();
  }
}

async function answer(
  participant: Participant,
  method: string,
  [first, second]: readonly unknown[],
  signal: AbortSignal,
): Promise<unknown> {
  switch (method) {
    case 'setup':
      return participant.place(stateOf(first), signal);
    case 'take-turn':
      return participant.move(stateOf(first), movesAmong(second), signal);
    case 'start':
      await participant.start?.(signal);
      return 'void';
    case 'playing-as': {
      const color = colorOf(first);
      await participant.playingAs?.(color, signal);
      return 'void';
    }
    case 'playing-with': {
      const opponents = [first].flat().map(colorOf);
      await participant.playingWith?.(opponents, signal);
      return 'void';
    }
    case 'end':
      if (typeof first !== 'boolean') throw refusal(`${quote(first ?? null)} for a Boolean`);
      await participant.end?.(first, signal);
      return 'void';
    default:
      throw refusal(`the unknown method ${quote(method)}`);
  }
}

function stateOf(value: unknown): State {
  const parsed = parseState(value);
  if (parsed.ok) return parsed.value;
  throw refusal(`a bad state: ${parsed.error.message}`);
}

function colorOf(value: unknown): Color {
  const color = COLORS.find((known) => typeof value === 'string' && known === value.toLowerCase());
  if (color) return color;
  throw refusal(`${quote(value ?? null)} for a colour`);
}

/** Other servers also list skips, as `"skip"` or `false`. */
function movesAmong(actions: unknown): Move[] {
  return (Array.isArray(actions) ? actions : [])
    .map(parseAction)
    .flatMap((parsed) => (parsed.ok && parsed.value ? [parsed.value] : []));
}
