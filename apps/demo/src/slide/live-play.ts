import {
  advance,
  click,
  isAtRest,
  type Play,
  type PlayEvent,
  startPlay,
  type Step,
} from '@proj/slide-geometry';

interface Listener {
  readonly onPlay: () => void;
  readonly onEvents: (events: readonly PlayEvent[]) => void;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Ties a play to the clock. Its time stands still while nothing slides. */
export class LivePlay {
  play: Play;
  private readonly listener: Listener;
  /** The clock's reading at the play's time 0, in seconds. */
  private origin = 0;
  private frame = 0;

  constructor(atRest: Play, listener: Listener) {
    this.play = atRest;
    this.listener = listener;
  }

  click(id: string): void {
    if (isAtRest(this.play)) this.origin = performance.now() / 1000 - this.play.time;
    this.take(click(this.play, id, this.now()));
  }

  restart(): void {
    this.stop();
    this.play = startPlay(this.play.level);
    this.listener.onPlay();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private now(): number {
    return Math.max(this.play.time, performance.now() / 1000 - this.origin);
  }

  private take({ play, events }: Step): void {
    this.stop();
    this.play = play;
    // With reduced motion, time passes as ever, but the picture changes only when something happens.
    if (events.length > 0 || !reducedMotion.matches) this.listener.onPlay();
    if (events.length > 0) this.listener.onEvents(events);
    if (play.status !== 'playing' || isAtRest(play)) return;
    this.frame = requestAnimationFrame(() => this.take(advance(this.play, this.now())));
  }
}
