import type { Path } from '@proj/fish-core';
import { parseScene, type Scene } from '@proj/fish-core/pictures';
import { parseQuestion, type Question } from '@proj/fish-harness';
import { InputError, LineIndex, type Place, readSoleValue } from '@proj/input';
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
