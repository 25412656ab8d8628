import { escapeControls, shorten } from '@proj/common';
import { parseAction, parsePosition, parseState } from '@proj/fish-core';
import { drawText } from '@proj/fish-core/pictures';
import type { Fault } from '@proj/fish-referee';
import type { ProtocolMessage } from './connection.js';

type Call = readonly [method: string, parameters: readonly unknown[]];

/** A program may rely on having had these before any other call. */
const INTRODUCTIONS = ['start', 'playing-as', 'playing-with'];
const LONGEST_QUOTE = 200;

/**
 * Remembers as much of one player's messages as it takes to explain its forfeit. Pass its `add` as
 * `onMessage`.
 *
 * @example
 * ```ts
 * import { Transcript } from '@proj/fish-remote';
 *
 * const transcript = new Transcript();
 * transcript.add({ from: 'server', value: ['start', [true]] });
 * const [first] = transcript.explain({ reason: 'timeout', message: 'no reply' }, './bot');
 * console.log(first); // => The call was "start", and nothing came back.
 * ```
 */
export class Transcript {
  private readonly introductions = new Map<string, Call>();
  private call: Call | undefined;
  private reply: ProtocolMessage | undefined;

  /** Takes the next message. */
  readonly add = (message: ProtocolMessage): void => {
    if (message.from === 'client') this.reply ??= message;
    else if ('value' in message && isCall(message.value)) {
      [this.call, this.reply] = [message.value, undefined];
      if (INTRODUCTIONS.includes(this.call[0])) this.introductions.set(this.call[0], this.call);
    }
  };

  /**
   * Returns lines that say which call failed and what came back, draw an illegal choice, and end with a
   * POSIX shell command that sends the call to `command` again. They are safe to print. The fault's own
   * message, which says why the reply is wrong, is not among them.
   */
  explain({ reason }: Fault, command: string): string[] {
    const { call, reply } = this;
    const lines = [
      `${call ? `The call was ${quote(call[0])}` : 'It had to send its name'}, and ${
        describe(reply)
      }.`,
    ];
    if (reason === 'timeout' && !reply) {
      lines.push(
        'It may be too slow, or in an endless loop. A program that prints its answers must flush each one.',
      );
    }
    if (call && reason === 'illegal-action' && reply && 'value' in reply) {
      lines.push(...picture(call, reply.value));
    }
    const calls = [...this.introductions.values()];
    const upToCall = call && calls.includes(call) ? calls.slice(0, calls.indexOf(call)) : calls;
    if (call) {
      const words = [...upToCall, call].map((each) => shellWord(JSON.stringify(each)));
      lines.push(
        'To send it that call again:',
        `  printf '%s\\n' ${words.join(' ')} | ${grouped(command)}`,
      );
    } else {
      // Many programs hold their output back only when it goes to a pipe.
      lines.push(
        'To start it again, when it should print its name at once:',
        `  ${grouped(command)} | cat`,
      );
    }
    return lines.map(escapeControls);
  }
}

/** One stage of a pipeline, even if the command is a list, has a comment or changes the folder. */
function grouped(command: string): string {
  return /[;&|#\n]/.test(command) ? `sh -c ${shellWord(command)}` : command;
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function isCall(value: unknown): value is Call {
  return Array.isArray(value) && typeof value[0] === 'string' && Array.isArray(value[1]);
}

function describe(reply: ProtocolMessage | undefined): string {
  if (!reply) return 'nothing came back';
  return 'value' in reply
    ? `the reply was ${quote(reply.value)}`
    : `it sent the text ${quote(reply.text)}`;
}

function quote(value: unknown): string {
  return shorten(JSON.stringify(value ?? null), LONGEST_QUOTE);
}

function picture([, [given]]: Call, reply: unknown): string[] {
  const [state, action, position] = [parseState(given), parseAction(reply), parsePosition(reply)];
  if (!state.ok) return [];
  const move = action.ok && action.value ? action.value : undefined;
  return drawText({ state: state.value, move, focus: position.ok ? position.value : undefined })
    .split('\n');
}
