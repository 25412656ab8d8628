import { loaded } from '@proj/ui';

/** Loaded on demand, which keeps compression out of a view's first load. */
export function fishLinks(): Promise<typeof import('@proj/fish-referee/links')> {
  return loaded(import('@proj/fish-referee/links'));
}
