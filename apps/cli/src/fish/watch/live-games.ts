import type { LiveGame } from '@proj/board-view/feed';
import type { GameEvent, GameNotice, GameRecord } from '@proj/fish-referee';

const NEW_IN_A_FRAME = 4;
const MOST_SHOWN = 12;

/** A few of the latest games, move by move. One that has been shown stays until it is over. */
export class LiveGames {
  private newest: LiveGame[] = [];
  private readonly shown: LiveGame[] = [];

  /** Returns the observer for a game that is beginning. */
  follow(title: string, start: GameRecord): (notice: GameNotice) => void {
    const events: GameEvent[] = [...start.events];
    const game = { title, record: { ...start, events }, isOver: false };
    this.newest = [...this.newest, game].slice(-NEW_IN_A_FRAME);
    return (notice) => {
      if (notice.kind === 'end') game.isOver = true;
      else if (notice.kind !== 'start') {
        const withoutState = { ...notice, state: undefined };
        events.push(withoutState);
      }
    };
  }

  readonly frame = (): readonly LiveGame[] => {
    for (const game of this.newest.splice(0)) {
      const over = this.shown.findIndex(({ isOver }) => isOver);
      if (this.shown.length === MOST_SHOWN && over >= 0) this.shown.splice(over, 1);
      if (this.shown.length < MOST_SHOWN) this.shown.push(game);
    }
    return this.shown;
  };
}
