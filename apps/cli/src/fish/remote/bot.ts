import { Forfeit } from '@proj/fish-referee';
import { playRemotely, threadPlayer } from '@proj/fish-remote';
import type { Command } from 'commander';
import { exitOnceUnheard } from '@proj/common/node';
import { CommandError, EXIT_BAD_INPUT, EXIT_PROBLEM } from '../../io/exit.js';
import { announceWait } from '../../io/input.js';
import { tell } from '../../io/output.js';
import { examples, parseSeed } from '../../io/program.js';
import { rethrowAsBadInput } from '../errors.js';
import { PLAYER_HELP } from '../players.js';
import { type Address, connectTo, parseAddress } from './address.js';
import { newlineOption } from './newline.js';
import { troubleOf } from './outcome.js';

interface BotOptions {
  readonly connect?: Address;
  readonly name?: string;
  readonly seed: number;
  readonly newline: boolean;
}

const RETRY_SECONDS = 5;

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('Play as a client of the protocol, on standard input and output or over TCP.')
    .argument('<player>', 'a PLAYER')
    .option('--connect <host:port>', 'play at this server', parseAddress)
    .option('--name <name>', '1 to 12 ASCII letters (default: the kind of player)')
    .option('--seed <number>', 'for the players that use chance', parseSeed, 0)
    .addOption(newlineOption())
    .addHelpText(
      'after',
      `${PLAYER_HELP}\n${examples('penguins bot engine:100ms --connect 127.0.0.1:4567')}`,
    )
    .action(bot);
}

async function bot(spec: string, { connect, seed, newline, ...flags }: BotOptions): Promise<void> {
  // It thinks in a thread, so that this one can notice that the server has gone.
  const player = await threadPlayer(spec, { seed }).catch(rethrowAsBadInput);
  const { name = player.name ?? '' } = flags;
  if (!connect) {
    await announceWait(undefined, 'calls such as ["start", [true]]');
    exitOnceUnheard();
  }
  const streams = connect
    ? await connectTo(connect, RETRY_SECONDS)
    : { input: process.stdin, output: process.stdout };
  const outcome = await playRemotely(player, streams, { name, newline }).catch((error: unknown) => {
    if (error instanceof Forfeit) throw new CommandError(error.message, EXIT_PROBLEM);
    return rethrowAsBadInput(error);
  });

  // The end of standard input is how a caller says that it has no more questions.
  if (outcome.kind === 'disconnected' && !connect) return;
  const trouble = troubleOf(outcome);
  if (trouble) {
    throw new CommandError(trouble, outcome.kind === 'bad-call' ? EXIT_BAD_INPUT : EXIT_PROBLEM);
  }
  if (connect) tell(`penguins: ${name} ${outcome.kind}`);
}
