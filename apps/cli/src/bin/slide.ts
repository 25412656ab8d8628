#!/usr/bin/env node
import { addEncodingOptions } from '../io/encoding-option.js';
import { examples, newProgram } from '../io/program.js';
import { run } from '../io/run.js';
import { addGenerateCommand } from '../slide/generate.js';
import { addPlayCommand, addRenderCommand } from '../slide/play.js';
import { addCheckCommand, addSolveCommand } from '../slide/solve.js';

run('slide', async () => {
  const program = newProgram(
    'slide',
    'Tools for the slide puzzle: pull out every rod without a collision.',
  )
    .addHelpText(
      'after',
      examples('slide solve 5', 'slide generate --seed 1 --rods 12 | slide render > level.svg'),
    );
  addCheckCommand(program);
  addSolveCommand(program);
  addPlayCommand(program);
  addGenerateCommand(program);
  addRenderCommand(program);
  addEncodingOptions(program, ['generate']);
  await program.parseAsync();
});
