import { isatty } from 'node:tty';
import {
  type Chase,
  type Field,
  parseField,
  type Prompt,
  PROMPTS,
  report,
  type Result,
  WELCOME,
} from '@proj/capture';
import { escapeControls } from '@proj/common';
import { CommandError } from '../io/exit.js';
import { readChunks } from '../io/input.js';
import { decodeChunks } from '../io/text.js';
import { ask, print, tell } from '../io/output.js';
import { TextSplitter } from '../io/text-splitter.js';

type Check = (answer: string | undefined) => Result<number>;

/** The nine-prompt program. */
export function runConsole(): void {
  const isTerminal = isatty(0);
  // The answers are numbers, so a guess of the encoding is not worth a word.
  const texts = decodeChunks(readChunks('-'), 'standard input');
  const answers = new TextSplitter(texts, isTerminal ? /\n/ : /\s+/);
  const getAnswer = isTerminal ? askUntilValid : takePiped;
  const chase: Record<keyof Chase, Partial<Record<Field, number>>> = { monster: {}, player: {} };

  print(WELCOME);
  for (const prompt of PROMPTS) {
    const check: Check = (answer) =>
      parseField(prompt.field, integerOrText(prompt, answer), chase.monster);
    chase[prompt.part][prompt.field] = getAnswer(prompt, answers, check);
  }
  // The prompts have filled every field, and `report` checks that they have.
  print(report(chase as Chase));
  if (answers.hasUnreadText()) tell('capture: the input after the ninth value was not used');
}

/** The prompts ask for integers, so here `0950` is 950, and not perhaps a clock time. */
function integerOrText({ field }: Prompt, answer = ''): string | number {
  const isTime = field === 'appears' || field === 'noticed';
  return isTime && /^0\d{3}$/.test(answer.trim()) ? Number(answer) : answer;
}

function askUntilValid({ text, label }: Prompt, lines: TextSplitter, check: Check): number {
  for (;;) {
    ask(text);
    const line = lines.next();
    if (line === undefined) {
      ask('\n');
      throw new CommandError(`the input ended before the ${label} was given`);
    }
    const parsed = check(line);
    if (parsed.ok) return parsed.value;
    tell(escapeControls(`Sorry, ${parsed.error.reason}.`));
  }
}

function takePiped({ text, label }: Prompt, words: TextSplitter, check: Check): number {
  print(text);
  let word = words.next();
  while (word === '') word = words.next();
  const parsed = check(word);
  if (!parsed.ok) throw new CommandError(`${label}: ${parsed.error.reason}`);
  return parsed.value;
}
