import {
  type Color,
  COLORS,
  type Move,
  parseAction,
  parseState,
  type State,
  withPhase,
} from '@proj/fish-core';
import type { Participant } from '@proj/fish-referee';
import { quote, refusal } from './value-reader.js';

export interface Call {
  /** Puts the call to a participant. Resolves to the reply. */
  readonly put: (participant: Participant, signal: AbortSignal) => unknown;
  /** Only of the last call. */
  readonly hasWon?: boolean;
}

/** Throws a `Forfeit` for a value that is not a call of the protocol. */
export function readCall(value: unknown): Call {
  const [method, parameters] = itemsOf(value);
  if (typeof method !== 'string' || !Array.isArray(parameters)) {
    throw refusal(`${quote(value)}, which is not [method, [argument, ...]]`);
  }
  const [first, second] = itemsOf(parameters);
  switch (method) {
    case 'start':
      return telling((participant, signal) => participant.start?.(signal));
    case 'playing-as': {
      const color = colorOf(first);
      return telling((participant, signal) => participant.playingAs?.(color, signal));
    }
    case 'playing-with': {
      const opponents = [first].flat().map(colorOf);
      return telling((participant, signal) => participant.playingWith?.(opponents, signal));
    }
    case 'setup': {
      const state = withPhase(stateOf(first), 'placing');
      return { put: (participant, signal) => participant.place(state, signal) };
    }
    case 'take-turn': {
      const state = withPhase(stateOf(first), 'moving');
      return { put: (participant, signal) => participant.move(state, movesAmong(second), signal) };
    }
    case 'end':
      if (typeof first !== 'boolean') throw refusal(`${quote(first)} for a Boolean`);
      return {
        ...telling((participant, signal) => participant.end?.(first, signal)),
        hasWon: first,
      };
    default:
      throw refusal(`the unknown method ${quote(method)}`);
  }
}

function telling(tell: Call['put']): Call {
  return {
    put: async (participant, signal) => {
      await tell(participant, signal);
      return 'void';
    },
  };
}

function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function stateOf(value: unknown): State {
  const parsed = parseState(value);
  if (parsed.ok) return parsed.value;
  throw refusal(`a bad state: ${parsed.error.message}`);
}

function colorOf(value: unknown): Color {
  const color = COLORS.find((known) => typeof value === 'string' && known === value.toLowerCase());
  if (color) return color;
  throw refusal(`${quote(value)} for a colour`);
}

/** Other servers also list skips, as `"skip"` or `false`. */
function movesAmong(actions: unknown): Move[] {
  return itemsOf(actions).map(parseAction).flatMap((
    parsed,
  ) => (parsed.ok && parsed.value ? [parsed.value] : []));
}
