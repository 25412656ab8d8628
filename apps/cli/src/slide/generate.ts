import { formatLevel, SlideError } from '@proj/slide-geometry';
import { generateLevel, type GenerateOptions } from '@proj/slide-geometry/generator';
import { type Command, InvalidArgumentError } from 'commander';
import { CommandError } from '../io/exit.js';
import { print } from '../io/output.js';
import { examples } from '../io/program.js';

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('Print a new level that is valid and solvable.')
    .requiredOption(
      '--seed <n>',
      'from 0 to 4294967295; the same seed gives the same level',
      parseWhole,
    )
    .requiredOption('--rods <n>', 'from 2 to 40', parseWhole)
    .addHelpText('after', examples('slide generate --seed 1 --rods 12 > level.json'))
    .action((options: GenerateOptions) => {
      try {
        print(formatLevel(generateLevel(options)));
      } catch (error) {
        throw error instanceof SlideError ? new CommandError(`--${error.message}`) : error;
      }
    });
}

function parseWhole(text: string): number {
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}
