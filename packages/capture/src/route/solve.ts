import { BeamSearch } from './beam.js';
import { LagrangianBound } from './bound.js';
import { heldKarp, MAX_HELD_KARP_TARGETS } from './held-karp.js';
import { type Instance, isBetter, type Search, type Tour } from './instance.js';
import { Labelling } from './labelling.js';

/** A wider beam would take too much memory. */
const MAX_BEAM_WIDTH = 1024;

/** Up to so many targets a proof is likely, so that search first has this many steps to itself. */
const LIKELY_PROVEN_TARGETS = 500;
const HEAD_START = 50_000_000;
const SHORT_LIST_STEPS = 2_000_000;

export interface Solution {
  readonly tour: Tour;
  readonly isProven: boolean;
  readonly bound: number;
}

/**
 * Three searches take turns: one for a proof, one for good tours, and one for a bound. It ends with a
 * proof, when told to stop, or when all three have done what they can.
 */
export function solve(instance: Instance, shouldStop: () => boolean): Solution {
  const beam = new BeamSearch(instance);
  // However soon it is stopped, there is a tour of the whole day.
  let tour = runToEnd(beam.search(1));
  let proven: Tour | undefined;
  const bounds = { lower: tour.targets.length, upper: instance.targets.length };

  function* prove(exact: Search<Tour | undefined>): Search {
    proven = yield* exact;
  }

  function* improve(): Search {
    for (let width = 2; width <= MAX_BEAM_WIDTH; width *= 2) {
      const found = yield* beam.search(width);
      if (isBetter(found.targets.length, found.finish, tour)) tour = found;
      bounds.lower = tour.targets.length;
    }
  }

  function* bound(): Search {
    // With no deadlines every target is caught, so the bounds have met already.
    if (bounds.lower < bounds.upper) yield* new LagrangianBound(instance).tighten(bounds);
  }

  const isOver = (): boolean => proven !== undefined || shouldStop();
  const size = instance.targets.length;
  const labelling = prove(new Labelling(instance).search());
  if (size > MAX_HELD_KARP_TARGETS) {
    takeTurns(
      [labelling, improve(), bound()],
      size <= LIKELY_PROVEN_TARGETS ? HEAD_START : 0,
      isOver,
    );
  } else {
    // Label setting is quick on most short lists, and Held and Karp's method is sure on the rest.
    takeTurns([cutShort(labelling, SHORT_LIST_STEPS)], 0, isOver);
    takeTurns([cutShort(improve(), SHORT_LIST_STEPS)], 0, isOver);
    takeTurns([prove(heldKarp(instance, tour))], 0, isOver);
  }
  return proven
    ? { tour: proven, isProven: true, bound: proven.targets.length }
    : { tour, isProven: false, bound: bounds.upper };
}

export function runToEnd<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

function* cutShort(search: Search, steps: number): Search {
  let left = steps;
  for (const work of search) {
    if ((left -= work) <= 0) return;
    yield work;
  }
}

/** The search that has done the least work goes next. The first has a head start. */
function takeTurns(searches: readonly Search[], headStart: number, isOver: () => boolean): void {
  const running = searches.map((search, index) => ({ search, work: index === 0 ? 0 : headStart }));
  while (running.length > 0 && !isOver()) {
    const [next] = running.sort((a, b) => a.work - b.work);
    const step = next.search.next();
    if (step.done) running.shift();
    else next.work += step.value;
  }
}
