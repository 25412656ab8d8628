#!/usr/bin/env node
import { addBoardOptions } from '../fish/boards.js';
import { serve } from '../fish/remote/serve.js';
import { parsePort } from '../fish/remote/address.js';
import { logOption } from '../fish/remote/log.js';
import { newlineOption } from '../fish/remote/newline.js';
import { watchOption } from '../fish/watch/server.js';
import { addEncodingOption } from '../io/encoding-option.js';
import { examples, newProgram, parseCount, parseSeconds } from '../io/program.js';
import { run } from '../io/run.js';

run('xserver', async () => {
  const program = newProgram(
    'xserver',
    'Signs up Fish players over TCP, runs a knock-out tournament, and prints [winners, failed].',
  )
    .argument('<port>', 'the port to listen on; 0 takes a free one', parsePort)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option(
      '--wait <seconds>',
      'the sign-up period, repeated once if too few come',
      parseSeconds,
      30,
    )
    .option('--min-players <count>', 'give up with fewer (default: 5)', parseCount)
    .option('--max-players <count>', 'start at once with this many (default: 10)', parseCount)
    .option('--time-limit <seconds>', 'for each call', parseSeconds, 1)
    .option('--records <dir>', 'keep the record of each game there')
    .option('--json', 'print the names, rounds, standings and failures, in place of the two counts')
    .addOption(logOption())
    .addOption(watchOption())
    .addOption(newlineOption());
  await addEncodingOption(addBoardOptions(program, '5 by 5 with two fish a tile'))
    .addHelpText(
      'after',
      examples(
        'xserver 4567 & xclients 10 4567',
        'xserver 4567 --wait 5 --min-players 2 --records games',
      ),
    )
    .action(serve)
    .parseAsync();
});
