import { mapInOrder } from '@proj/common/checking';
import type { GameTurns, RecordedTurn, TurnReview } from '@proj/fish-strategy/engine';
import { setImmediate as breathe } from 'node:timers/promises';
import { Thread } from '../players/thread.js';
import type { ThreadBudget } from '../players/worker.js';

interface Options {
  readonly budget: ThreadBudget;
  readonly concurrency: number;
  readonly signal: AbortSignal;
  readonly onTurn?: (turn: TurnReview) => void;
}

/** A turn to review, or the game whose turns came before. */
type Step<Turn> = { readonly turn: Turn } | { readonly game: GameTurns<RecordedTurn> };

/** Yields the games in their order. Threads take a turn at a time, so even one game uses them all. */
export async function* reviewInThreads(
  games: Iterable<GameTurns<RecordedTurn>>,
  options: Options,
): AsyncGenerator<GameTurns<TurnReview>> {
  let turns: TurnReview[] = [];
  const work = (step: Step<RecordedTurn>): Promise<Step<TurnReview>> =>
    'turn' in step
      ? reviewInThread(step.turn, options).then((turn) => ({ turn }))
      // Otherwise a long row of games without the player would be deaf to the signal.
      : breathe(step, { signal: options.signal });
  for await (const step of mapInOrder(stepsOf(games), options.concurrency, work)) {
    if ('turn' in step) {
      turns.push(step.turn);
      options.onTurn?.(step.turn);
    } else {
      yield { ...step.game, turns };
      turns = [];
    }
  }
}

function* stepsOf(games: Iterable<GameTurns<RecordedTurn>>): Generator<Step<RecordedTurn>> {
  for (const game of games) {
    for (const turn of game.turns) yield { turn };
    yield { game };
  }
}

async function reviewInThread(
  turn: RecordedTurn,
  { budget, signal }: Options,
): Promise<TurnReview> {
  signal.throwIfAborted();
  const thread = Thread.take();
  try {
    const review = await thread.ask({ kind: 'review', turn, budget }, signal);
    return { ...review as Omit<TurnReview, 'state'>, state: turn.state };
  } finally {
    thread.release();
  }
}
