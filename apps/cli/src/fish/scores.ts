import { COLORS } from '@proj/fish-core';
import type { GameResult } from '@proj/fish-referee';

/** The scores of red, white and so on, with `null` for one that was eliminated. */
export function scoresBySeat(
  { ranking }: Pick<GameResult, 'ranking'>,
  seats: number,
): (number | null)[] {
  return COLORS.slice(0, seats).map((own) =>
    ranking.find(({ color }) => color === own)?.score ?? null
  );
}
