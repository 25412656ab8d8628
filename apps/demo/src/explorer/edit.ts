// Changes that touch one value of the text, and leave everything else as its writer left it.
import type { Move, Path, Position } from '@proj/fish-core';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { inputs } from './inputs.js';

function withValue(text: string, path: Path, value: unknown): string {
  return applyEdits(text, modify(text, [...path], value, {}));
}

/** The text may have changed since the board was drawn, so it is asked for its shape again. */
function currentValue(): object | undefined {
  const value: unknown = parse(inputs.current);
  return typeof value === 'object' && value ? value : undefined;
}

export function setPosition(position: Position): void {
  const value = currentValue();
  if (value && 'board' in value) inputs.edit(withValue(inputs.current, ['position'], position));
}

/** A bare state becomes the input of `xtree`. */
export function setMove([from, to]: Move): void {
  const value = currentValue();
  if (!value || Array.isArray(value)) return;
  const text = 'state' in value ? inputs.current : `{"state": ${inputs.current.trim()}}`;
  inputs.edit(withValue(withValue(text, ['from'], from), ['to'], to));
}

export function changeDepth(change: (depth: number) => number): void {
  const value = currentValue();
  if (Array.isArray(value)) inputs.edit(withValue(inputs.current, [0], change(Number(value[0]))));
}
