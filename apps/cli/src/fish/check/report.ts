import { drawText, parseScene } from '@proj/fish-core/pictures';
import { InputError, isContainer } from '@proj/input';
import { readText } from '../../io/text.js';
import { printable } from '../../io/output.js';
import { canonical, type Failure, jsonValuesIn, type Mismatch, orError } from './judge.js';

const LONGEST_LINE = 2000;
const MOST_LINES = 10;

/** A failure for people: its cause, a picture of the input, and both answers. */
export function failureText(failure: Failure): string {
  const { file, message, expected = [], actual } = failure;
  // A file may hold several cases. The first that differs is the one to look at.
  const answers = Math.max(expected.length, actual?.length ?? 0);
  let index = 0;
  while (actual && canonical(actual[index]) === canonical(expected[index])) index++;
  const which = actual && answers > 1 ? ` at value ${index + 1}` : '';

  return [
    printable(`FAIL ${file}: ${message}${which}`),
    ...(failure.kind === 'bad-pair' ? [] : [picture(file, index)]),
    ...mismatchLines(failure, index),
    '',
  ].join('\n');
}

/** Both answers to the value of this index, and what the command said on standard error. */
export function mismatchLines(
  { expected = [], actual, stdout = '', stderr = '' }: Mismatch,
  index: number,
): string[] {
  return [
    ...(expected.length > 0 ? labelled('expected', answerText(expected[index])) : []),
    ...labelled('got', actual ? answerText(actual[index]) : stdout),
    ...labelled('differs', actual ? firstDifference(expected[index], actual[index]) : ''),
    ...labelled('stderr', stderr),
  ];
}

/** Where two objects first differ, since a state is too long to compare by eye. */
function firstDifference(expected: unknown, actual: unknown, path = ''): string {
  const isList = Array.isArray(expected);
  if (!isContainer(expected) || !isContainer(actual) || isList !== Array.isArray(actual)) {
    return path && `at ${path}: ${partText(expected)} against ${partText(actual)}`;
  }
  const [left, right] = [new Map(Object.entries(expected)), new Map(Object.entries(actual))];
  const key = [...left.keys(), ...right.keys()].find((key) =>
    canonical(left.get(key)) !== canonical(right.get(key))
  );
  if (key === undefined || (isList && path === '')) return '';
  return firstDifference(
    left.get(key),
    right.get(key),
    isList ? `${path}[${key}]` : `${path}${path && '.'}${key}`,
  );
}

function partText(part: unknown): string {
  return part === undefined ? 'nothing' : canonical(part);
}

function answerText(answer: unknown): string {
  return answer === undefined ? '(no more values)' : JSON.stringify(answer);
}

function picture(file: string, index: number): string {
  const inputs = orError(() => jsonValuesIn(readText(file), ''));
  if (inputs instanceof InputError) return printable(`(no picture: ${inputs.message})`);
  const scene = parseScene(inputs[Math.min(index, inputs.length - 1)]);
  return scene.ok ? drawText(scene.value) : printable(`(no picture: ${scene.error.message})`);
}

function labelled(label: string, text: string): string[] {
  const lines = text.trim() === '' ? [] : text.trimEnd().split(/\r?\n/);
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '...'] : lines;
  return shown.map((line, index) => {
    const short = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line;
    return (index === 0 ? `${label}:` : '').padEnd(10) + printable(short.replaceAll('\t', '  '));
  });
}
