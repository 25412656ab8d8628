#!/usr/bin/env node
import { addCheckCommand } from '../fish/check/command.js';
import { addShowCommand } from '../fish/show.js';
import { examples, newProgram } from '../io/program.js';
import { run } from '../io/run.js';

run('penguins', async () => {
  const program = newProgram('penguins', 'Tools for Fish, the penguin game.').addHelpText(
    'after',
    examples('penguins show Tests/1-in.json', 'penguins check Tests --run ./xtree'),
  );
  addShowCommand(program);
  addCheckCommand(program);
  await program.parseAsync();
});
