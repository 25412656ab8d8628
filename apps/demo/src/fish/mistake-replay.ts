import { COLORS } from '@proj/fish-core';
import type { GameRecord } from '@proj/fish-referee';
import type { TurnReview } from '@proj/fish-strategy/engine';
import { describeFailure, type Message, type Task, useTask } from '@proj/ui';
import { useMemo, useState } from 'preact/hooks';
import { type Choice, choiceTried } from './choice.js';
import { workers } from './computer.js';
import { games, logOf } from './games.js';
import { capitalised, formatChoice } from './messages.js';
import { type Computer, seatOf } from './seats.js';
import { cutAt, type GameInView } from './use-game.js';

/** A mistake that is being shown or tried again. */
interface ChosenMistake {
  /** The game up to the mistake. */
  readonly before: GameRecord;
  readonly mistake: TurnReview;
  /** A player who is trying again is not told the answer. */
  readonly isRetry: boolean;
  /** It is over once another game is opened, however alike. */
  readonly openCount: number;
}

export interface MistakeReplay {
  /** The mistake that is about to be made on the board in view. */
  readonly onBoard: ChosenMistake | undefined;
  /** What the mistake was or, until the player's next turn is taken, how the new try compares. */
  readonly message: Message | undefined;
  readonly show: (mistake: TurnReview) => void;
  readonly retry: (mistake: TurnReview) => void;
}

/** It takes the other seats in a retry, unless a computer has them already. */
const STAND_IN: Computer = 'engine:strong';

export function useMistakeReplay({ record, index }: GameInView): MistakeReplay {
  const [latest, setLatest] = useState<ChosenMistake>();
  const isOnCourse = useMemo(() => latest && logOf(record).startsWith(logOf(latest.before)), [
    latest,
    record,
  ]);
  const chosen = isOnCourse && latest?.openCount === games.openCount ? latest : undefined;
  const onBoard = chosen?.before.events.length === index ? chosen : undefined;
  const tried = chosen?.isRetry
    ? choiceTried(chosen.mistake.color, record.events.slice(chosen.mistake.turn - 1, index))
    : undefined;
  const judging = useTask(
    async (signal) =>
      chosen && tried && workers.run((jobs) => jobs.lossOf(chosen.before, tried), signal),
    [chosen, tried?.join()],
  );

  const start = (mistake: TurnReview, isRetry: boolean): void => {
    const before = cutAt(games.current.record, mistake.turn - 1).record;
    setLatest({ before, mistake, isRetry, openCount: games.openCount });
    // On a phone the board is above the review, out of sight.
    document.querySelector('main')?.scrollTo(0, 0);
  };

  return {
    onBoard,
    message: onBoard
      ? { tone: 'hint', text: describeMistake(onBoard.mistake, onBoard.isRetry) }
      : chosen && tried && describeTry(chosen.mistake, tried, judging),
    show: (mistake) => {
      games.edit({ ...games.current, index: mistake.turn - 1 });
      start(mistake, false);
    },
    retry: (mistake) => {
      const players = record.players.map((name, seat) => {
        if (COLORS[seat] === mistake.color) return 'person';
        return seatOf(name) === 'person' ? STAND_IN : name;
      });
      games.replace(cutAt({ ...record, players }, mistake.turn - 1));
      start(mistake, true);
    },
  };
}

function fishCount(fish: number, isExact: boolean): string {
  return `${isExact ? '' : 'about '}${Math.round(fish)} fish`;
}

export function describeMistake(mistake: TurnReview, hidesBest = false): string {
  const { color, played, best, loss, exact } = mistake;
  const advice = hidesBest ? 'Find something better.' : `Better was ${formatChoice(best)}.`;
  const fish = fishCount(loss, exact);
  return `${capitalised(color)} lost ${fish} by ${formatChoice(played)}. ${advice}`;
}

function describeTry(
  mistake: TurnReview,
  tried: Choice,
  judging: Task<Pick<TurnReview, 'loss' | 'exact'> | undefined>,
): Message {
  if (judging.status === 'failed') {
    return describeFailure('There is no verdict', judging.error, judging.retry);
  }
  if (judging.status === 'running' || !judging.value) return { text: 'Judging your choice…' };
  const action = {
    label: 'Once more',
    onPress: (): void => games.edit(cutAt(games.current.record, mistake.turn - 1)),
  };
  if (tried.join() === mistake.played.join()) {
    return { tone: 'bad', text: 'That is the same choice as before.', action };
  }
  const { loss, exact } = judging.value;
  const gain = mistake.loss - loss;
  const by = fishCount(Math.abs(gain), exact && mistake.exact);
  if (Math.abs(gain) < 0.5) return { tone: 'hint', text: 'That is no better than before.', action };
  if (gain < 0) return { tone: 'bad', text: `That is worse than before, by ${by}.`, action };
  const better = `That is better than before, by ${by}`;
  return loss < 0.5
    ? { tone: 'good', text: `${better}. The engine finds nothing better.` }
    : { tone: 'good', text: `${better}, and the best gains ${Math.round(loss)} more.`, action };
}
