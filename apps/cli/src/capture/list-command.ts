import type { Verdict } from '@proj/capture';
import { type Command, Option } from 'commander';
import { addEncodingOption } from '../io/encoding-option.js';
import { examples } from '../io/program.js';
import { addPlayerFlags, GOAL_NAMES, parseGoal, type PlayerFlags } from './flags.js';
import { MONSTER_FILE } from './monster-file.js';

export interface ListFlags extends PlayerFlags {
  readonly goal: Verdict;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** The words of a command's help. */
interface Help {
  readonly name: string;
  readonly description: string;
  readonly goal: string;
  readonly output: string;
}

/** A command that takes a player and a file of monsters. */
export function addListCommand(
  program: Command,
  { name, description, goal, output }: Help,
): Command {
  const command = program
    .command(name)
    .allowExcessArguments(false)
    .description(description)
    .argument('[file]', `${MONSTER_FILE}; standard input if "-" or left out`);
  return addEncodingOption(addPlayerFlags(command))
    .option('--goal <verdict>', `${goal}: ${GOAL_NAMES}`, parseGoal, 'definitely')
    .option('--json', `print ${output} as JSON`)
    .addOption(new Option('--csv', `print ${output} as CSV`).conflicts('json'))
    .addHelpText(
      'after',
      '\nA time in the list may be on another day: 00:10 (+1 day), or 23:50 (-1 day).',
    )
    .addHelpText(
      'after',
      examples(
        `capture ${name} monsters.csv --id 11119999 --noticed 22:20 --player 5,6 --speed 90`,
      ),
    );
}
