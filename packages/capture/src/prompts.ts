import type { Chase, Field } from './chase.js';

/** One of the console's nine questions. */
export interface Prompt {
  /** Whose number it asks for. */
  readonly part: keyof Chase;
  /** Which number it asks for. */
  readonly field: Field;
  /** The value's name in a message. */
  readonly label: string;
  /** People compare this with `diff`, so its grammar, spaces and one curly apostrophe stay. */
  readonly text: string;
}

/** The console's first line. */
export const WELCOME = 'Hello and welcome to the Monster Capture Possibility Calculator.';

/** The console's questions, in their order. */
export const PROMPTS: readonly Prompt[] = [
  prompt('monster', 'latitude', 'monster latitude', 'the latitude of the monster (1-10)'),
  prompt('monster', 'longitude', 'monster longitude', 'the longitude of the monster (1-10)'),
  prompt(
    'monster',
    'appears',
    'time the monster appears',
    'the time of the monster appear (1-1440)',
  ),
  prompt(
    'monster',
    'exists',
    'time the monster exists',
    'the possible time of the monster will exist (10-59)',
  ),
  prompt('player', 'id', 'player ID', 'the player’s ID (8 digits)'),
  prompt(
    'player',
    'noticed',
    'time the player noticed',
    'the time of the player noticing monster (1-1440 and greater than the time the monster appears)',
  ),
  prompt('player', 'latitude', 'player latitude', 'the latitude of the player (1-10)'),
  prompt('player', 'longitude', 'player longitude', 'the longitude of the player (1-10)'),
  prompt('player', 'speed', 'walking speed', "the player's walking speed (10-200)"),
];

function prompt(part: keyof Chase, field: Field, label: string, subject: string): Prompt {
  return { part, field, label, text: `Please enter ${subject}: ` };
}
