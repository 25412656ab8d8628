import type { Path } from '@proj/fish-core';
import { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } from 'jsonc-parser';

/** Gives the new value at a path from the old one. */
export type Change = readonly [Path, (old: unknown) => unknown];

/** The text with some values changed, and everything else as its writer left it. */
export function edit(text: string, changes: readonly Change[]): string {
  return changes.reduce((edited, [path, change]) => {
    const root = parseTree(edited);
    const node = root && findNodeAtLocation(root, [...path]);
    return node
      ? applyEdits(edited, modify(edited, [...path], change(getNodeValue(node)), {}))
      : edited;
  }, text);
}
