import type { Play, Step } from './play.js';
import { Simulation } from './simulation.js';

/**
 * Clicks a button, a disconnector or a junction. A click on what is gone or faint, or after the end,
 * does nothing.
 *
 * @param play - The play so far.
 * @param id - The part to click.
 * @param at - When to click, by default now. Whatever is due by that time happens first.
 * @returns The play just after the click, and what happened.
 * @throws `SlideError` with `unknown-id` if the level has no such part to click, or with
 * `out-of-range` if the time is in the past or is not finite.
 * @example
 * ```ts
 * import { click, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const { events } = click(startPlay(campaignLevel(1)), 'B');
 * console.log(events); // => [ { kind: 'released', time: 0, button: 'B', rod: 'r2' } ]
 * ```
 */
export function click(play: Play, id: string, at: number = play.time): Step {
  const simulation = new Simulation(play);
  simulation.click(id, at);
  return simulation.result();
}
