import { describeProblem, type Path } from '@proj/fish-core';
import { type Harness, identifyHarness, parseQuestion, type Question } from '@proj/fish-harness';
import { InputError, LineIndex, type Place } from '@proj/input';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { readFishJson } from '../sharing/read-json.js';
import { type Sketch, sketchOf } from './sketch.js';

export interface Fault {
  readonly message: string;
  /** The offsets of the part of the text to blame. */
  readonly range?: readonly [start: number, end: number];
}

/** What a text turned out to be. A faulty input may still have a harness and a board. */
export interface Reading {
  readonly harness?: Harness;
  readonly question?: Question;
  readonly sketch?: Sketch;
  readonly fault?: Fault;
}

export function read(text: string): Reading {
  try {
    const value = readFishJson(text, 'the input of a harness');
    const harness = identifyHarness(value);
    const question = parseQuestion(value);
    if (question.ok) return { harness, question: question.value, sketch: sketchOf(value, harness) };
    const [message, path] = [describeProblem(question.error), question.error.path];
    return { harness, sketch: sketchOf(value, harness, path), fault: locate(text, message, path) };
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
