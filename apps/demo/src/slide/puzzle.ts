import {
  type Hint,
  type Level,
  type Play,
  type PlayEvent,
  playScript,
  type Script,
  settle,
} from '@proj/slide-geometry';
import { describeFailure } from '../ui/message.js';
import { Observable } from '../ui/observable.js';
import { saveClicks, savedClicks } from './attempts.js';
import { background } from './levels.js';
import { LivePlay } from './live-play.js';
import { describeEvents, describeHint, instructionsFor, type PlayMessage } from './messages.js';
import { recordClear } from './progress.js';

/** Long enough to see what touched. */
const FREEZE_MILLISECONDS = 2200;

/** One level being played, from where it was left. It starts again by itself after a collision. */
export class Puzzle extends Observable {
  readonly level: Level;
  /** A level from a file or a link has none. */
  readonly number: number | undefined;
  message: PlayMessage;
  private readonly live: LivePlay;
  private clicks: Script;
  private events: readonly PlayEvent[] = [];
  private hintRequest: AbortController | undefined;
  private freeze: number | undefined;

  constructor(level: Level, number: number | undefined) {
    super();
    this.level = level;
    this.number = number;
    this.message = instructionsFor(level);
    this.clicks = savedClicks(level);
    this.live = new LivePlay(playScript(level, this.clicks).play, {
      onPlay: () => {
        this.changed();
      },
      onEvents: (events) => {
        this.report(events);
      },
    });
    if (this.play.status !== 'playing') this.restart();
  }

  get play(): Play {
    return this.live.play;
  }

  /** Saves what the click will lead to, because the player may be gone before the rods stop. */
  press(id: string): void {
    if (this.play.status !== 'playing') return;
    this.hintRequest?.abort();
    this.live.click(id);
    this.clicks = [...this.clicks, { at: this.play.time, click: id }];
    const { status } = settle(this.play).play;
    saveClicks(this.level, status === 'playing' ? this.clicks : []);
    if (status === 'cleared' && this.number) recordClear(this.number);
  }

  restart(message = instructionsFor(this.level)): void {
    this.stop();
    this.clicks = [];
    this.events = [];
    this.message = message;
    saveClicks(this.level, []);
    this.live.restart();
  }

  askForHint(): void {
    this.hintRequest?.abort();
    const atRest = settle(this.play).play;
    if (atRest.status !== 'playing') {
      this.say({ tone: 'hint', text: 'Wait until the rods have stopped.' });
      return;
    }
    const { signal } = this.hintRequest = new AbortController();
    const retry = (): void => {
      this.askForHint();
    };
    this.say({ text: 'Looking for a hint…' });
    background.run<Hint>((jobs) => jobs.hint(atRest), signal).then((hint) => {
      this.say(describeHint(hint, this.level));
    }, (error: unknown) => {
      if (!signal.aborted) this.say(describeFailure('There is no hint', error, retry));
    });
  }

  stop(): void {
    this.live.stop();
    this.hintRequest?.abort();
    clearTimeout(this.freeze);
  }

  private report(events: readonly PlayEvent[]): void {
    this.events = [...this.events, ...events];
    this.say(describeEvents(events, this.events) ?? this.message);
    if (this.play.status !== 'collision') return;
    this.freeze = window.setTimeout(() => {
      this.restart(this.message);
    }, FREEZE_MILLISECONDS);
  }

  private say(message: PlayMessage): void {
    this.message = message;
    this.changed();
  }
}
