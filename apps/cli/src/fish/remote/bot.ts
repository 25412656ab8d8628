import { FishError } from '@proj/fish-core';
import { type ClientOutcome, playRemotely } from '@proj/fish-remote';
import type { Command } from 'commander';
import { CommandError, EXIT_BAD_INPUT, EXIT_PROBLEM } from '../../io/exit.js';
import { announceWait } from '../../io/input.js';
import { tell } from '../../io/output.js';
import { examples, parseSeed } from '../../io/program.js';
import { parseStrategy, PLAYER_HELP, strategyOf, type StrategySpec } from '../players.js';
import { type Address, connectTo, parseAddress } from './address.js';

interface BotOptions {
  readonly connect?: Address;
  readonly name?: string;
  readonly seed: number;
}

const RETRY_SECONDS = 5;

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('Play as a client of the protocol, on standard input and output or over TCP.')
    .argument('<player>', 'a PLAYER', parseStrategy)
    .option('--connect <host:port>', 'play at this server', parseAddress)
    .option('--name <name>', '1 to 12 ASCII letters (default: the kind of player)')
    .option('--seed <number>', 'for the players that use chance', parseSeed, 0)
    .addHelpText(
      'after',
      `${PLAYER_HELP}\n${examples('penguins bot engine:100ms --connect 127.0.0.1:4567')}`,
    )
    .action(bot);
}

async function bot(
  spec: StrategySpec,
  { connect, name = spec.kind, seed }: BotOptions,
): Promise<void> {
  if (!connect) await announceWait(undefined, 'calls such as ["start", [true]]');
  const streams = connect
    ? await connectTo(connect, RETRY_SECONDS)
    : { input: process.stdin, output: process.stdout };
  const outcome = await playRemotely(strategyOf(spec, seed), streams, { name }).catch(
    (error: unknown) => {
      throw error instanceof FishError ? new CommandError(error.message) : error;
    },
  );

  // The end of standard input is how a caller says that it has no more questions.
  if (outcome.kind === 'disconnected' && !connect) return;
  const trouble = troubleOf(outcome);
  if (trouble) {
    throw new CommandError(trouble, outcome.kind === 'bad-call' ? EXIT_BAD_INPUT : EXIT_PROBLEM);
  }
  if (connect) tell(`penguins: ${name} ${outcome.kind}`);
}

export function troubleOf(outcome: ClientOutcome): string | undefined {
  if (outcome.kind === 'bad-call') return `the server broke the protocol: ${outcome.message}`;
  return outcome.kind === 'disconnected'
    ? 'the server closed the connection before the end'
    : undefined;
}
