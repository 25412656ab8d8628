import {
  type GameEvent,
  parseAction,
  parsePosition,
  type Problem,
  type Reason,
  type State,
  type Turn,
  whyNotMove,
  whyNotPlace,
} from '@proj/fish-core';

/** The event that a reply comes to: its placement or move if that is legal, or else elimination. */
export function judge(state: State, { kind, color }: Turn, reply: unknown): GameEvent {
  const eliminate = (reason: Reason, { message }: Pick<Problem, 'message'>): GameEvent => ({
    kind: 'eliminate',
    color,
    reason,
    message,
  });

  if (kind === 'place') {
    const parsed = parsePosition(reply);
    if (!parsed.ok) return eliminate('bad-reply', parsed.error);
    const illegal = whyNotPlace(state, parsed.value);
    return illegal ? eliminate('illegal-action', illegal) : { kind, color, position: parsed.value };
  }
  const parsed = parseAction(reply);
  if (!parsed.ok) return eliminate('bad-reply', parsed.error);
  const illegal = whyNotMove(state, parsed.value);
  if (illegal) return eliminate('illegal-action', illegal);
  return parsed.value ? { kind: 'move', color, move: parsed.value } : { kind: 'skip', color };
}
