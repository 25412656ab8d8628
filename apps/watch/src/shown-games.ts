import type { LiveGame } from '@proj/board-view/feed';
import { frameOf } from '@proj/board-view';
import { boardSize } from '@proj/fish-core';
import { type Game, gameAfter, startGame, step } from '@proj/fish-referee';

/** A game as it is shown, which may be behind the real one: programs move too fast to follow. */
export interface ShownGame {
  readonly source: LiveGame;
  readonly game: Game;
  /** For how many ticks it has shown the end. */
  readonly rest: number;
}

export const TICK_MILLISECONDS = 500;
const TICKS_AT_THE_END = 8;

/** Gives each screen the news of its game, and fills the screens that are free. */
export function withNews(
  screens: readonly ShownGame[],
  games: readonly LiveGame[],
  seen: Set<string>,
): ShownGame[] {
  const next = (): ShownGame | undefined => {
    const unseen = games.filter(({ title }) => !seen.has(title));
    const source = unseen.findLast(({ isOver }) => !isOver) ?? unseen.at(-1);
    if (!source) return undefined;
    seen.add(source.title);
    return { source, game: (source.isOver ? startGame : gameAfter)(source.record), rest: 0 };
  };
  const updated = screens.map((screen) => {
    const source = games.find(({ title }) => title === screen.source.title);
    // A game can slip by unseen while the browser is asleep.
    const isLost = !source && !screen.source.isOver;
    const isDone = isLost || screen.rest >= TICKS_AT_THE_END;
    return (isDone ? next() : undefined) ?? { ...screen, source: source ?? screen.source };
  });
  for (let screen; updated.length < (areWide(updated) ? 2 : 4) && (screen = next());) {
    updated.push(screen);
  }
  return updated;
}

/** Wide boards, such as 5 by 5, are shown one above the other, and so fewer fit. */
export function areWide(screens: readonly ShownGame[]): boolean {
  return screens.some(({ game }) => {
    const [, , width, height] = frameOf({ top: 0, left: 0, ...boardSize(game.state.board) });
    return width > 1.5 * height;
  });
}

export function afterTick({ source, game, rest }: ShownGame): ShownGame {
  const event = source.record.events[game.record.events.length];
  if (event) return { source, game: step(game, event), rest };
  return { source, game, rest: source.isOver ? rest + 1 : 0 };
}
