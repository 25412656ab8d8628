import { type Problem, type Result, type Verdict, VERDICTS } from '@proj/capture';
import { type Command, InvalidArgumentError } from 'commander';
import { CommandError } from '../io/exit.js';

interface CellText {
  readonly latitude: string;
  readonly longitude: string;
}

export interface PlayerFlags {
  readonly id?: string;
  readonly noticed?: string;
  readonly player?: CellText;
  readonly speed?: string;
}

export function addPlayerFlags(command: Command): Command {
  return command
    .option('--id <n>', "the player's ID: 8 digits")
    .option('--noticed <time>', 'when the player notices and sets off: 1 to 1440, or as 21:50')
    .option('--player <lat,lon>', 'where the player is: 1 to 10 each', parseCell)
    .option('--speed <n>', 'walking speed in metres a minute: 10 to 200');
}

export function playerFrom({ id, noticed, player, speed }: PlayerFlags): unknown {
  return { id, noticed, speed, ...player };
}

export function parseCell(text: string): CellText {
  const [latitude, longitude, ...rest] = text.split(',');
  if (latitude && longitude && rest.length === 0) return { latitude, longitude };
  throw new InvalidArgumentError('Expected a latitude and a longitude, each 1 to 10, such as 5,6.');
}

/** Every chase gets at least the worst verdict, so that one is no goal. */
const GOALS = VERDICTS.slice(0, -1);
export const GOAL_NAMES = GOALS.join(', ');

export function parseGoal(text: string): Verdict {
  const name = text.trim().toLowerCase().replace('-', ' ');
  const goal = GOALS.find((verdict) => verdict === name);
  if (goal) return goal;
  throw new InvalidArgumentError(`Expected one of: ${GOAL_NAMES}.`);
}

/** The value that the flags make up, or one error that names each missing or bad flag. */
export function requireFlags<T>(parsed: Result<T>): T {
  if (parsed.ok) return parsed.value;
  const missing = new Set(parsed.errors.filter(({ code }) => code === 'missing').map(flagOf));
  const complaints = parsed.errors
    .filter(({ code }) => code !== 'missing')
    .map((problem) =>
      `${[flagOf(problem), ...coordinateOf(problem)].join(' ')}: ${problem.reason}`
    );
  if (missing.size > 0) complaints.push(`missing ${[...missing].join(', ')} (see --help)`);
  throw new CommandError(complaints.join('; '));
}

function coordinateOf({ path }: Problem): (string | number)[] {
  return path.filter((key) => key === 'latitude' || key === 'longitude');
}

function flagOf(problem: Problem): string {
  if (coordinateOf(problem).length === 0) return `--${String(problem.path.at(-1))}`;
  return problem.path[0] === 'monster' ? '--monster' : '--player';
}
