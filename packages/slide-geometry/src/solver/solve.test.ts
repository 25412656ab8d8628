import fc from 'fast-check';
import { expect, test } from 'vitest';
import passingArcs from '../../fixtures/passing-arcs.json';
import { clickable, clickAtRest, fileOf, levels, playAtRest } from '../../test/levels.js';
import { junctionLevels } from '../../test/junction-levels.js';
import { campaignLevel, circuitLevel } from '../campaign.js';
import { generateLevel } from '../generator.js';
import { click, hint, parseLevel, SlideError, solve, startPlay } from '../index.js';
import { Greedy } from './greedy.js';
import { idOf, puzzleOf } from './puzzle.js';

const solveFile = (file) => solve(startPlay(parseLevel(file).value));

test.each([[1, 'B A'], [2, 'A C D B'], [3, 'C B A'], [4, 'd1 B d1 A'], [5, 'C d1 B d1 d2 A d2 D']])(
  'level %i takes %s',
  (number, clicks) => {
    expect(solve(startPlay(campaignLevel(number)))).toEqual({
      kind: 'solved',
      clicks: clicks.split(' '),
      fewest: true,
    });
  },
);

/** Breadth-first search over real play, which knows nothing of blockers. */
function fewestByPlaying(level) {
  const seen = new Set();
  for (let frontier = [startPlay(level)], clicks = 0; frontier.length > 0; clicks++) {
    if (frontier.some(({ status }) => status === 'cleared')) return clicks;
    frontier = frontier.flatMap((play) => clickable(level).map((id) => clickAtRest(play, id)))
      .filter((play) => {
        const key = JSON.stringify([
          play.releasedAt.map((at) => at === null),
          play.lines,
          play.turns,
        ]);
        return play.status !== 'collision' && !seen.has(key) && seen.add(key);
      });
  }
  return undefined;
}

test('a solution clears the level in the fewest clicks, and a lock means that there is none', () => {
  const kinds = new Set();
  fc.assert(fc.property(levels, (level) => {
    const solution = solve(startPlay(level));
    kinds.add(solution.kind);
    expect(solution.clicks?.length).toBe(fewestByPlaying(level));
    if (solution.kind === 'locked') expect(solution.rods.length).toBeGreaterThan(1);
    else expect(playAtRest(level, solution.clicks).status).toBe('cleared');
  }));
  expect(kinds).toEqual(new Set(['solved', 'locked']));
});

test('with junctions too, a solution has the fewest clicks', () => {
  let turned = 0;
  fc.assert(
    fc.property(junctionLevels, (level) => {
      const { clicks } = solve(startPlay(level));
      expect(clicks?.length).toBe(fewestByPlaying(level));
      if (clicks) expect(playAtRest(level, clicks).status).toBe('cleared');
      if (clicks?.includes('j0')) turned++;
    }),
    { numRuns: 100 },
  );
  expect(turned).toBeGreaterThan(5);
});

test.each([11, 16, 22])('circuit %i is solved in the fewest clicks', (number) => {
  const level = circuitLevel(number);
  expect(solve(startPlay(level)).clicks).toHaveLength(fewestByPlaying(level));
});

test('the method for large levels clears small ones too', () => {
  fc.assert(fc.property(fc.oneof(levels, junctionLevels), (level) => {
    const puzzle = puzzleOf(startPlay(level));
    const { clicks, isGone } = new Greedy(puzzle, () => undefined).run();
    const { status } = playAtRest(level, clicks.map((each) => idOf(puzzle, each)));
    expect(status).toBe(isGone.includes(false) ? 'playing' : 'cleared');
  }));
});

test('hints clear a level from wherever safe clicks have led', () => {
  const campaign = fc.oneof(
    fc.integer({ min: 1, max: 50 }).map(campaignLevel),
    fc.integer({ min: 1, max: 30 }).map(circuitLevel),
    fc.nat().map((seed) => generateLevel({ seed, rods: 18, format: 2 })),
  );
  fc.assert(
    fc.property(campaign, fc.array(fc.nat(), { maxLength: 30, size: 'max' }), (level, choices) => {
      const ids = clickable(level);
      let play = choices.reduce((now, choice) => {
        const next = clickAtRest(now, ids[choice % ids.length]);
        return next.status === 'collision' ? now : next;
      }, startPlay(level));
      for (let left = 200; left > 0 && play.status === 'playing'; left--) {
        play = clickAtRest(play, hint(play).id);
      }
      expect(hint(play)).toEqual({ kind: 'cleared' });
    }),
    { numRuns: 20 },
  );
});

test('a lock names the rods that hold each other, not one that only waits for them', () => {
  const arc = (x, y, bulge) => ({ at: [x, y], bulge });
  const rods = [
    { stop: [-4, 0], tip: [6, 0], arcs: [arc(0, 0, 'up')] },
    { stop: [6, -4], tip: [6, 6], arcs: [arc(6, 0, 'right')] },
    { stop: [10, 6], tip: [0, 6], arcs: [arc(6, 6, 'down')] },
    { stop: [0, 10], tip: [0, 0], arcs: [arc(0, 6, 'left')] },
    { stop: [12, -5], tip: [0, -5], arcs: [arc(2, -5, 'down')] },
  ];
  expect(solveFile(fileOf(rods))).toEqual({ kind: 'locked', rods: ['r0', 'r1', 'r2', 'r3'] });
});

test('rods that are each safe alone lock each other on one fork, and a third on it only waits', () => {
  const far = { stop: [30, 0], tip: [30, -2], arcs: [] };
  const file = fileOf([far, ...passingArcs.rods], [[0, 0], [0, 1], [0, 2]]);
  expect(solveFile(file)).toEqual({ kind: 'locked', rods: ['r1', 'r2'] });
});

test('a rod whose wire crosses itself at a disconnector is a lock of its own', () => {
  expect(solveFile({
    format: 1,
    rods: [{ id: 'r', stop: [4, -4], tip: [4, -8] }],
    buttons: [{ id: 'A', at: [0, 0] }],
    disconnectors: [{ id: 'd', at: [4, 0], line: 'vertical' }],
    wires: [{ button: 'A', rod: 'r', via: [[8, 0], [8, 4], [4, 4]] }],
  })).toEqual({ kind: 'locked', rods: ['r'] });
});

test.each([[16, 8, true], [17, 8, false], [16, 9, false]])(
  'with %i rods and %i disconnectors, fewest is %s',
  (count, gates, fewest) => {
    const rods = Array.from({ length: count }, (_, index) => ({
      stop: [3 * index, 0],
      tip: [3 * index, -2],
      arcs: [],
    }));
    const wires = rods.map((
      _,
      index,
    ) => [index >> 1, index, index < gates ? 'vertical' : undefined]);
    const solution = solveFile(fileOf(rods, wires));
    expect(solution.fewest).toBe(fewest);
    if (fewest) expect(solution.clicks).toHaveLength(8 + gates);
  },
);

test('solving can be stopped, and needs a position at rest', () => {
  const play = startPlay(campaignLevel(5));
  expect(solve(play, { shouldStop: () => true })).toEqual({ kind: 'stopped' });
  expect(() => solve(click(play, 'C').play)).toThrow(SlideError);
});
