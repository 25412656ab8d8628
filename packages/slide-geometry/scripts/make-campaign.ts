// Writes levels 6 to 50. Players' progress refers to them by number, so look before committing.
import { writeFileSync } from 'node:fs';
import { generateFromRecipe } from '../src/generator/trees/generate.js';
import type { Recipe } from '../src/generator/trees/recipe.js';
import { formatLevel } from '../src/level/format.js';
import { measureDifficulty } from '../src/solver/difficulty.js';

const [FIRST, LAST] = [6, 50];
/** Past this level, a rod tree with room for its whole recipe is too rare to wait for. */
const LAST_EXACT = 40;
const SEEDS = 30;
/** What missing the aimed-for difficulty by one per cent is worth. */
const PENALTY_FOR_A_PERCENT = 2;

/** The level that brings in each idea, the levels between one more of it, and that level's name. */
const IDEAS = {
  openDisconnectors: { from: 8, every: 25, name: 'Switch on' },
  crossings: { from: 11, every: 12, name: 'Crossed wires' },
  safeForks: { from: 15, every: 10, name: 'Two at once' },
  unsafeForks: { from: 19, every: 8, name: 'Cut a branch' },
  threeWayForks: { from: 30, every: 12, name: 'Three ways' },
};

function recipeOf(number: number): Recipe {
  const progress = (number - FIRST) / (LAST - FIRST);
  const count = ({ from, every }: { from: number; every: number }): number =>
    number < from ? 0 : 1 + Math.floor((number - from) / every);
  return {
    rods: Math.round(6 + 16 * progress + 18 * progress * progress),
    openDisconnectors: count(IDEAS.openDisconnectors),
    crossings: count(IDEAS.crossings),
    safeForks: count(IDEAS.safeForks),
    unsafeForks: count(IDEAS.unsafeForks),
    threeWayForks: count(IDEAS.threeWayForks),
  };
}

const numbers = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
const choices = numbers.map((number) =>
  Array.from(
    { length: SEEDS },
    (_, seed) => generateFromRecipe(1000 * number + seed, recipeOf(number), number <= LAST_EXACT),
  )
    .map((made) => ({ ...made, score: measureDifficulty(made.level)?.score ?? 0 }))
    .sort((a, b) => a.score - b.score)
);
const medians = choices.map((levels) => levels[SEEDS / 2].score);

let previous = 0;
numbers.forEach((number, index) => {
  // Aiming at the mean of the neighbours' medians smooths the steps where a rod or an idea is added.
  const reach = Math.min(2, index, numbers.length - 1 - index);
  const nearby = medians.slice(index - reach, index + reach + 1);
  const target = nearby.reduce((a, b) => a + b) / nearby.length;
  const costOf = ({ score, penalty }: { score: number; penalty: number }): number =>
    penalty + PENALTY_FOR_A_PERCENT * 100 * Math.abs(score / target - 1);
  const chosen = choices[index]
    .filter(({ score }) => score > previous)
    .sort((a, b) => costOf(a) - costOf(b))
    .at(0);
  if (!chosen) throw new Error(`No candidate for level ${number} is harder than the one before`);
  previous = chosen.score;

  const idea = Object.values(IDEAS).find(({ from }) => from === number);
  const name = idea ? `Level ${number}: ${idea.name}` : `Level ${number}`;
  writeFileSync(
    new URL(`../levels/${number}.json`, import.meta.url),
    `${formatLevel({ ...chosen.level, name })}\n`,
  );
  console.log(`${name}: ${chosen.level.rods.length} rods, difficulty ${chosen.score}`);
});
