import { formatLevel } from '@proj/slide-geometry';
import {
  type FormatOption,
  GENERATED_RODS,
  generateLevel,
  type GenerateOptions,
} from '@proj/slide-geometry/generator';
import { type Command, InvalidArgumentError } from 'commander';
import { print } from '../io/output.js';
import { examples, parseSeed } from '../io/program.js';

const ROD_RANGE = `from ${GENERATED_RODS.min} to ${GENERATED_RODS.max}`;

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('Print a new level that is valid and solvable.')
    .requiredOption(
      '--seed <n>',
      'from 0 to 4294967295; the same seed gives the same level',
      parseSeed,
    )
    .requiredOption('--rods <n>', ROD_RANGE, parseRods)
    .option('--format <n>', '2 uses junctions and relays, and 1 does not', parseFormat, 1)
    .addHelpText('after', examples('slide generate --seed 1 --rods 12 > level.json'))
    .action((options: GenerateOptions & FormatOption) => {
      print(formatLevel(generateLevel(options)));
    });
}

function parseRods(text: string): number {
  const rods = Number(text);
  if (/^\d+$/.test(text) && rods >= GENERATED_RODS.min && rods <= GENERATED_RODS.max) return rods;
  throw new InvalidArgumentError(`Expected a whole number ${ROD_RANGE}.`);
}

function parseFormat(text: string): 1 | 2 {
  if (text === '1' || text === '2') return text === '1' ? 1 : 2;
  throw new InvalidArgumentError('Expected 1 or 2.');
}
