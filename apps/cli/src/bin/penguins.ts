#!/usr/bin/env node
import { addAnalyseCommand } from '../fish/analysis/analyse.js';
import { addReviewCommand } from '../fish/analysis/review.js';
import { addArenaCommand } from '../fish/arena/command.js';
import { addCheckCommand } from '../fish/check/command.js';
import { addFestCommand } from '../fish/fest/command.js';
import { addFuzzCommands } from '../fish/fuzz/command.js';
import { addInitCommand } from '../fish/init/command.js';
import { addLeagueCommand } from '../fish/league/command.js';
import { addBotCommand } from '../fish/remote/bot.js';
import { addReplayCommand } from '../fish/replay.js';
import { addShowCommand } from '../fish/show.js';
import { addEncodingOptions } from '../io/encoding-option.js';
import { examples, newProgram } from '../io/program.js';
import { run } from '../io/run.js';

run('penguins', async () => {
  const program = newProgram('penguins', 'Tools for Fish, the penguin game.').addHelpText(
    'after',
    examples('penguins show Tests/1-in.json', 'penguins check Tests --run ./xtree'),
  );
  addShowCommand(program);
  addCheckCommand(program);
  addFuzzCommands(program);
  addFestCommand(program);
  addAnalyseCommand(program);
  addInitCommand(program);
  addArenaCommand(program);
  addLeagueCommand(program);
  addBotCommand(program);
  addReplayCommand(program);
  addReviewCommand(program);
  addEncodingOptions(program, ['fuzz', 'cases', 'fest', 'init', 'bot']);
  await program.parseAsync();
});
