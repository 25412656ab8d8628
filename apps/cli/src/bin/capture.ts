#!/usr/bin/env node
import { addChaseAction } from '../capture/chase.js';
import { addCheckCommands } from '../capture/check-commands.js';
import { addPlanCommand } from '../capture/plan.js';
import { addRankCommand } from '../capture/rank.js';
import { examples, newProgram } from '../io/program.js';
import { run } from '../io/run.js';

run('capture', async () => {
  const program = newProgram(
    'capture',
    'Says whether a monster can be reached in time. With no arguments, asks for the nine values.',
  )
    // The player's flags mean something both before and after a subcommand.
    .enablePositionalOptions()
    .addHelpText(
      'after',
      examples(
        'capture --monster 5,5 --appears 21:50 --exists 40 --id 11119999 --noticed 22:20 --player 5,6 --speed 90',
        'capture rank monsters.csv --id 11119999 --noticed 22:20 --player 5,6 --speed 90',
        'capture plan monsters.csv --id 11119999 --noticed 22:20 --player 5,6 --speed 90',
      ),
    );
  addChaseAction(program);
  addRankCommand(program);
  addPlanCommand(program);
  addCheckCommands(program);
  await program.parseAsync();
});
