import type { Question } from '@proj/answers';
import { parseState, type Path, type Result } from '@proj/fish-core';
import {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  parseXtreeInput,
} from '@proj/fish-core/harness';
import { parseScene, type Scene } from '@proj/fish-core/pictures';
import { InputError, isContainer, LineIndex, type Place, readSoleValue } from '@proj/input';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';

export interface Fault {
  readonly message: string;
  /** The offsets of the part of the text to blame. */
  readonly range?: readonly [start: number, end: number];
}

/** What a text turned out to be. An input with an illegal move has both a scene and a fault. */
export interface Reading {
  readonly question?: Question;
  readonly scene?: Scene;
  readonly fault?: Fault;
}

export function read(text: string): Reading {
  try {
    const value = readSoleValue([text], 'the input of a harness');
    const [question, scene] = [parseQuestion(value), parseScene(value)];
    return {
      ...(scene.ok && { scene: scene.value }),
      ...(question.ok
        ? { question: question.value }
        : { fault: locate(text, question.error.message, question.error.path) }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      fault: { message: error.message, ...(error.place && { range: rangeAt(text, error.place) }) },
    };
  }
}

/** The inputs of the harnesses differ in shape, so nobody has to say which is meant. */
function parseQuestion(value: unknown): Result<Question> {
  const has = (...keys: string[]): boolean =>
    isContainer(value) && keys.some((key) => key in value);
  if (Array.isArray(value)) return tagged('xstrategy', parseXstrategyInput(value));
  if (has('state', 'from', 'to')) return tagged('xtree', parseXtreeInput(value));
  if (has('position')) return tagged('xboard', parseXboardInput(value));
  if (has('row', 'column', 'fish')) return tagged('xref', parseXrefInput(value));
  return tagged('xstate', parseState(value));
}

function tagged<const Name, T>(
  harness: Name,
  parsed: Result<T>,
): Result<{ harness: Name; input: T }> {
  return parsed.ok ? { ok: true, value: { harness, input: parsed.value } } : parsed;
}

function locate(text: string, message: string, path: Path): Fault {
  const root = parseTree(text);
  // A missing key is blamed on the object that lacks it.
  const node = root
    && (findNodeAtLocation(root, [...path]) ?? findNodeAtLocation(root, path.slice(0, -1)));
  if (!node) return { message };
  const { line, column } = new LineIndex(text).placeOf(node.offset);
  return {
    message: `line ${line}, column ${column}: ${message}`,
    range: [node.offset, node.offset + node.length],
  };
}

function rangeAt(text: string, place: Place): [number, number] {
  const offset = new LineIndex(text).offsetOf(place);
  return [offset, offset + 1];
}
