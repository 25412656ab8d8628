import { type Action, formatPosition, type Move, type Position } from '@proj/fish-core';
import { InvalidArgumentError } from 'commander';

export function isPosition(choice: Position | Move): choice is Position {
  return typeof choice[0] === 'number';
}

export function formatChoice(choice: Position | Action): string {
  if (!choice) return 'skip';
  return isPosition(choice) ? formatPosition(choice) : choice.map(formatPosition).join('-');
}

/** Reads a choice as we print it, as JSON, or as bare numbers. */
export function parseChoice(text: string): Position | Move {
  const numbers = /^[\s[(]*\d+(([\s[\](),]|-|to)+\d+)+[\s\])]*$/.test(text)
    ? text.match(/\d+/g)
    : [];
  const [row, column, toRow, toColumn, ...rest] = Array.from(numbers ?? [], Number);
  if (row !== undefined && column !== undefined && rest.length === 0) {
    if (toRow === undefined) return [row, column];
    if (toColumn !== undefined) return [[row, column], [toRow, toColumn]];
  }
  throw new InvalidArgumentError('Expected a move such as 0,0-2,0, or a placement such as 0,0.');
}

/** The part of a scene that marks a choice. */
export function marking(choice: Position | Move | undefined): { focus?: Position; move?: Move } {
  return choice && isPosition(choice) ? { focus: choice } : { move: choice };
}
