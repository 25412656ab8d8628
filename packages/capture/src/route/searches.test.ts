// `planRoute` seldom needs more than one of the searches on a short list, so each is tested here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce, replay, routeProblems } from '../../test/routes.js';
import { BeamSearch } from './beam.js';
import { LagrangianBound } from './bound.js';
import { heldKarp } from './held-karp.js';
import { instanceOf } from './instance.js';
import { Labelling } from './labelling.js';
import { runToEnd } from './solve.js';

const cases = routeProblems(1, 13).map((given) => {
  const instance = instanceOf(given.player, given.monsters, given.goal);
  return { given, instance, best: runToEnd(heldKarp(instance)) };
});

function expectLegal(given, { targets, finish }) {
  expect(replay(given, targets.map(({ index }) => index + 1)).finish).toBe(finish / 10);
}

test("Held and Karp's method equals brute force", () => {
  fc.assert(fc.property(routeProblems(0, 7), (given) => {
    const tour = runToEnd(heldKarp(instanceOf(given.player, given.monsters, given.goal)));
    expect({ count: tour.targets.length, finish: tour.finish / 10 }).toEqual(bruteForce(given));
  }));
});

test('it finds as good a tour when it knows one to match', () => {
  fc.assert(fc.property(cases, fc.boolean(), ({ given, instance, best }, knowsBest) => {
    const known = knowsBest ? best : runToEnd(new BeamSearch(instance).search(1));
    const tour = runToEnd(heldKarp(instance, known));
    expectLegal(given, tour);
    expect([tour.targets.length, tour.finish]).toEqual([best.targets.length, best.finish]);
  }));
});

test('label setting finds as good a tour', () => {
  fc.assert(fc.property(cases, ({ given, instance, best }) => {
    const tour = runToEnd(new Labelling(instance).search());
    expectLegal(given, tour);
    expect([tour.targets.length, tour.finish]).toEqual([best.targets.length, best.finish]);
  }));
});

test('the beam finds legal tours, which nearly always catch as many', () => {
  const misses = fc.sample(cases, 100).filter(({ given, instance, best }) => {
    const tour = runToEnd(new BeamSearch(instance).search(64));
    expectLegal(given, tour);
    return tour.targets.length < best.targets.length;
  });
  expect(misses.length).toBeLessThanOrEqual(2);
});

function boundOf(instance, lower) {
  const bounds = { lower, upper: instance.targets.length };
  runToEnd(new LagrangianBound(instance).tighten(bounds));
  return bounds.upper;
}

test('no tour passes the bound', () => {
  fc.assert(fc.property(cases, ({ instance, best }) => {
    // It stops at the lower bound, so that must be low enough for it to overshoot.
    expect(boundOf(instance, best.targets.length - 2)).toBeGreaterThanOrEqual(best.targets.length);
  }));
});

test('the bound closes most of the gap between the best tour and the whole list', () => {
  let [gap, left] = [0, 0];
  for (const { instance, best: { targets } } of fc.sample(cases, 100)) {
    gap += instance.targets.length - targets.length;
    left += boundOf(instance, targets.length) - targets.length;
  }
  expect(left).toBeLessThan(gap / 2);
});
