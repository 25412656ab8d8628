import { isContainer, LineIndex, readJsonValues } from '@proj/input';
import { type Node, parseTree } from 'jsonc-parser';
import type { Entry, Listing } from './listing.js';

/** The monsters of a JSON text: in an array, under the key `monsters`, or one after another. */
export function listJson(text: string, source: string): Listing {
  const lines = new LineIndex(text);
  const entries = [...readJsonValues([text], source)].flatMap(({ value, place }) => {
    const wrapped = isContainer(value)
      && Object.entries(value).find(([key]) => key.toLowerCase() === 'monsters');
    const list: unknown = wrapped ? wrapped[1] : value;
    const start = lines.offsetOf(place);

    // Only a bad entry needs its place, so the text is parsed for places only then.
    let tree: Node | undefined;
    const listNode = (): Node | undefined => {
      tree ??= parseTree(text.slice(start));
      return wrapped ? property(tree, 'monsters') : tree;
    };
    const entry = (item: unknown, nodeOf: () => Node | undefined): Entry => ({
      value: item,
      placeOf: (field) =>
        lines.placeOf(start + ((property(nodeOf(), field) ?? nodeOf())?.offset ?? 0)),
    });
    return Array.isArray(list)
      ? list.map((item, index) => entry(item, () => listNode()?.children?.[index]))
      : [entry(list, listNode)];
  });
  return { entries, faults: [] };
}

function property(node: Node | undefined, name: string | undefined): Node | undefined {
  const isNamed = ({ children }: Node): boolean =>
    String(children?.[0]?.value).trim().toLowerCase() === name;
  return node?.type === 'object' ? node.children?.findLast(isNamed)?.children?.[1] : undefined;
}
