import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';

const PAGE = 25;

/** How many of a long list to draw, and the button that shows more. */
export function usePaging(total: number): readonly [shown: number, more: VNode | false] {
  const [shown, setShown] = useState(PAGE);
  const showMore = (): void => setShown(2 * shown);
  return [
    shown,
    total > PAGE && <Button label='Show more' isDisabled={shown >= total} onPress={showMore} />,
  ];
}
