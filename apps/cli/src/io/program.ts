import { escapeControls } from '@proj/common';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { EXIT_BAD_INPUT } from './exit.js';
import { print, tell } from './output.js';

/** A command with the conventions that all of ours share. Subcommands inherit them. */
export function newProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(version)
    .configureOutput({
      writeOut: (text) => {
        print(text.trimEnd());
      },
      outputError: (text) => {
        const lines = text
          .trimEnd()
          .replace(/^error: /, '')
          .split('\n');
        tell(`${name}: ${lines.map(escapeControls).join(' ')} (see --help)`);
      },
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_BAD_INPUT));
}

export function examples(...lines: string[]): string {
  return ['', lines.length > 1 ? 'Examples:' : 'Example:', ...lines.map((line) => `  ${line}`)]
    .join('\n');
}

const SECONDS_IN: Partial<Record<string, number>> = { ms: 0.001, s: 1, m: 60 };
// Timers cannot wait longer than 2^31 milliseconds.
const MAX_SECONDS = 1_000_000;

/** Reads `60`, `1.5s`, `100ms` or `2m` as seconds. */
export function parseSeconds(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+)\s*(ms|s|m)?$/.exec(text.trim()) ?? [];
  const seconds = Number(amount) * (SECONDS_IN[unit] ?? 1);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError('Expected a time such as 60, 1.5s or 100ms, up to 1000000s.');
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1 to the limit of 999,999,999.');
}

export function parseWhole(text: string): number {
  if (/^(0|[1-9]\d{0,8})$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to the limit of 999,999,999.');
}

export function parseSeed(text: string): number {
  if (/^\d{1,10}$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new InvalidArgumentError('Expected a seed, a whole number from 0 to 4294967295.');
}
