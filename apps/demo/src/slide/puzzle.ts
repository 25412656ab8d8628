import {
  type Hint,
  type Level,
  type Play,
  type PlayEvent,
  playScript,
  type Script,
  settle,
  shapesOf,
  type WireShape,
} from '@proj/slide-geometry';
import { describeFailure, Observable } from '@proj/ui';
import { saveClicks, savedClicks } from './attempts.js';
import { workers } from './levels.js';
import { LivePlay } from './live-play.js';
import { describeEvents, describeHint, instructionsFor, type PlayMessage } from './messages.js';
import { recordBest, recordClear } from './progress.js';
import type { NumberedLevel } from './series.js';
import { playSounds } from './sound.js';

/** Long enough to see what touched. */
const FREEZE_MILLISECONDS = 2200;

/** One level being played, from where it was left. It starts again by itself after a collision. */
export class Puzzle extends Observable {
  readonly level: Level;
  readonly numbered: NumberedLevel | undefined;
  message: PlayMessage;
  /** The wires that the latest press sent a signal along. */
  signalled: readonly WireShape[] = [];
  /** The fewest clicks that clear the level. It is asked for at the first press. */
  private fewest: Promise<number | undefined> | undefined;
  private readonly live: LivePlay;
  private clicks: Script;
  private events: readonly PlayEvent[] = [];
  private hintRequest: AbortController | undefined;
  private freeze: number | undefined;

  constructor(level: Level, numbered: NumberedLevel | undefined) {
    super();
    this.level = level;
    this.numbered = numbered;
    this.message = instructionsFor(level);
    this.clicks = savedClicks(level);
    this.live = new LivePlay(playScript(level, this.clicks).play, {
      onPlay: () => this.changed(),
      onEvents: (events) => this.report(events),
    });
    if (this.play.status !== 'playing') this.restart();
  }

  get play(): Play {
    return this.live.play;
  }

  get clickCount(): number {
    return this.clicks.length;
  }

  /** Saves what the click will lead to, because the player may be gone before the rods stop. */
  press(id: string): void {
    if (this.play.status !== 'playing') return;
    this.hintRequest?.abort();
    this.live.click(id);
    this.clicks = [...this.clicks, { at: this.play.time, click: id }];
    const { status } = settle(this.play).play;
    saveClicks(this.level, status === 'playing' ? this.clicks : []);
    if (this.numbered) this.keepScore(this.numbered, status === 'cleared');
    this.changed();
  }

  restart(message = instructionsFor(this.level)): void {
    this.stop();
    this.clicks = [];
    this.events = [];
    this.signalled = [];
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
    const retry = (): void => this.askForHint();
    this.say({ text: 'Looking for a hint…' });
    workers.run<Hint>((jobs) => jobs.hint(atRest), signal).then(
      (hint) => this.say(describeHint(hint, this.level)),
      (error: unknown) => {
        if (!signal.aborted) this.say(describeFailure('There is no hint', error, retry));
      },
    );
  }

  stop(): void {
    this.live.stop();
    this.hintRequest?.abort();
    clearTimeout(this.freeze);
  }

  private keepScore(numbered: NumberedLevel, isCleared: boolean): void {
    // Without the worker there is only no figure to compare with.
    this.fewest ??= workers.run((jobs) => jobs.fewestClicks(this.level)).catch(() => undefined);
    if (!isCleared) return;
    const clicks = this.clickCount;
    recordClear(numbered);
    recordBest(numbered, { clicks });
    void this.fewest.then((possible) => {
      recordBest(numbered, { clicks, possible });
      this.changed();
    });
  }

  private report(events: readonly PlayEvent[]): void {
    this.events = [...this.events, ...events];
    const releases = events.filter((event) => event.kind === 'released');
    if (releases.length > 0) {
      this.signalled = shapesOf(this.play).wires.filter(({ button, rod, conducts }) =>
        conducts && releases.some((event) => event.button === button && event.rod === rod)
      );
    }
    playSounds(events);
    this.say(describeEvents(events, this.events, this.play) ?? this.message);
    if (this.play.status !== 'collision') return;
    this.freeze = window.setTimeout(() => this.restart(this.message), FREEZE_MILLISECONDS);
  }

  private say(message: PlayMessage): void {
    this.message = message;
    this.changed();
  }
}
