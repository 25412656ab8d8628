#!/usr/bin/env node
import { unwrap } from '@proj/common/fish';
import { type ClientOutcome, playRemotely, threadPlayer } from '@proj/fish-remote';
import { createStrategy, parsePlayerSpec } from '@proj/fish-strategy/players';
import { InvalidArgumentError } from 'commander';
import { connectTo, parsePort } from '../fish/remote/address.js';
import { logOption, openLog } from '../fish/remote/log.js';
import { newlineOption } from '../fish/remote/newline.js';
import { troubleOf } from '../fish/remote/outcome.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';
import { tell } from '../io/output.js';
import { examples, newProgram, parseCount, parseSeconds } from '../io/program.js';
import { run } from '../io/run.js';

interface Options {
  readonly player?: string;
  readonly wait: number;
  readonly log?: string;
  readonly newline: boolean;
}

run('xclients', async () => {
  await newProgram('xclients', 'Signs up standard Fish players of depth 2 at a server, and plays.')
    .argument('<count>', 'how many players', parseCount)
    .argument('<port>', "the server's port", parsePort)
    .argument('[host]', "the server's address", '127.0.0.1')
    .option('--player <player>', 'another built-in PLAYER, as for "penguins bot"', requirePlayer)
    .option('--wait <seconds>', 'how long to retry while the server starts', parseSeconds, 5)
    .addOption(logOption())
    .addOption(newlineOption())
    .addHelpText('after', examples('xserver 4567 & xclients 10 4567'))
    .action(play)
    .parseAsync();
});

function requirePlayer(text: string): string {
  const parsed = parsePlayerSpec(text);
  if (parsed.ok) return text;
  throw new InvalidArgumentError(`For PLAYER, ${parsed.error.message}.`);
}

async function play(
  count: number,
  port: number,
  host: string,
  { player = 'standard:2', wait, newline, log: file }: Options,
): Promise<void> {
  const log = openLog(file);
  const games: Promise<ClientOutcome>[] = [];
  const isEngine = unwrap(parsePlayerSpec(player)).kind === 'engine';
  const join = async (retrySeconds: number): Promise<void> => {
    const seed = games.length;
    // In one thread, engines of different games would spend each other's time.
    const strategy = isEngine
      ? await threadPlayer(player, { seed })
      : createStrategy(player, { seed });
    const socket = await connectTo({ host, port }, retrySeconds);
    const name = nameOf(games.length);
    games.push(playRemotely(strategy, socket, {
      name,
      newline,
      onMessage: (message) => log?.({ player: name }, message),
    }));
  };

  const troubles = new Set<string>();
  await join(wait);
  try {
    // One by one, so that they are seated in order. The server was up, so a refusal means it is full.
    while (games.length < count) await join(0);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    troubles.add(error.message);
  }

  const outcomes = await Promise.all(games);
  const [won = 0, lost = 0] = ['won', 'lost'].map((wanted) =>
    outcomes.filter(({ kind }) => kind === wanted).length
  );
  if (won + lost > 0) tell(`xclients: ${won} won and ${lost} lost`);
  if (won + lost === count) return;
  for (const trouble of outcomes.flatMap((outcome) => troubleOf(outcome) ?? [])) {
    troubles.add(trouble);
  }
  throw new CommandError(
    `${count - won - lost} of ${count} did not finish: ${[...troubles].join('; ')}`,
    EXIT_PROBLEM,
  );
}

/** botA to botZ, then botAA and on: a name may hold only letters. */
function nameOf(index: number): string {
  const stem = index < 26 ? 'bot' : nameOf(Math.floor(index / 26) - 1);
  return stem + String.fromCharCode('A'.charCodeAt(0) + index % 26);
}
