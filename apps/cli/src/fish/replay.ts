import { escapeControls } from '@proj/common';
import { COLORS, formatPosition } from '@proj/fish-core';
import { drawText } from '@proj/fish-core/pictures';
import {
  type Game,
  gameAfter,
  type GameEvent,
  type GameRecord,
  type GameResult,
  parseRecord,
  replay,
  resultOf,
} from '@proj/fish-referee';
import { type Command, Option } from 'commander';
import { CommandError } from '../io/exit.js';
import { readOne } from '../io/one-value.js';
import { BOARD_LIMIT } from './inputs.js';
import { print, printJson } from '../io/output.js';
import { examples, parseWhole } from '../io/program.js';

interface ReplayOptions {
  readonly at?: number;
  readonly brief?: boolean;
  readonly json?: boolean;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('Show a recorded game move by move.')
    .argument('[file]', 'a game record; standard input if "-" or left out')
    .addOption(
      new Option('--at <turn>', 'show only the state after this turn; 0 is the start')
        .argParser(parseWhole).conflicts('brief'),
    )
    .option('--brief', 'leave out the pictures')
    .option('--json', 'print a line for each event with the state after it, and one for the result')
    .addHelpText('after', examples('penguins replay games/round-1-game-1.json | less'))
    .action(showGame);
}

async function showGame(
  file: string | undefined,
  { at, brief, json }: ReplayOptions,
): Promise<void> {
  const record = await readOne(file, 'a game record', parseRecord, BOARD_LIMIT);
  if (at !== undefined) printTurn(record, at, json);
  else if (json) printStates(record);
  else printEvents(record, !brief);
}

function printTurn(record: GameRecord, turn: number, json = false): void {
  const { events } = record;
  if (turn > events.length) {
    throw new CommandError(`--at is ${turn}, and the game has ${events.length} turns`);
  }
  const game = gameAfter({ ...record, events: events.slice(0, turn) });
  if (json) printJson(game.state);
  else printPicture(game);
}

function printStates(record: GameRecord): void {
  for (const { state, record: { events } } of replay(record)) {
    printJson({ ...events.at(-1) ?? { kind: 'start' }, state });
  }
  const last = gameAfter(record);
  const { status, winners, ranking, eliminated } = resultOf(last);
  printJson({ kind: 'end', result: { status, winners, ranking, eliminated }, state: last.state });
}

function printEvents(record: GameRecord, withPictures: boolean): void {
  const names = record.players.map((name, seat) => `${COLORS[seat] ?? ''} is ${name}`);
  print(
    escapeControls(`${names.join(', ')}${record.rules === 'classic' ? '; classic rules' : ''}`),
  );
  if (withPictures) {
    for (const game of replay(record)) {
      const { events } = game.record;
      const event = events.at(-1);
      if (event?.kind === 'skip') printEvent(events.length, event);
      else printPicture(game);
    }
  } else {
    for (const [index, event] of record.events.entries()) printEvent(index + 1, event);
  }
  print(conclusion(resultOf(gameAfter(record))));
}

function printPicture({ state, record: { events } }: Game): void {
  const event = events.at(-1);
  if (event) printEvent(events.length, event);
  const scene = {
    state,
    ...(event?.kind === 'move' && { move: event.move }),
    ...(event?.kind === 'place' && { focus: event.position }),
  };
  print(`${drawText(scene)}\n`);
}

function printEvent(number: number, event: GameEvent): void {
  print(escapeControls(`${number}. ${describe(event)}`));
}

function describe(event: GameEvent): string {
  switch (event.kind) {
    case 'place':
      return `${event.color} places on ${formatPosition(event.position)}`;
    case 'move':
      return `${event.color} moves ${event.move.map(formatPosition).join(' to ')}`;
    case 'skip':
      return `${event.color} is stuck, and skipped`;
    case 'eliminate':
      return `${event.color} is eliminated (${event.reason}): ${event.message}`;
  }
}

function conclusion({ status, winners, ranking }: GameResult): string {
  const scores = ranking.map(({ color, score }) => `${color} ${score}`).join(', ');
  if (status === 'unfinished') return `The game is unfinished: ${scores}.`;
  if (winners.length === 0) return 'Nobody wins: all were eliminated.';
  return `${winners.join(' and ')} ${winners.length > 1 ? 'share the win' : 'wins'}: ${scores}.`;
}
