// A terminal is mocked here, because a test has none. Pipes are tested on the built command.
import { expect, test, vi } from 'vitest';
import { runConsole } from './console.js';

const terminal = vi.hoisted(() => ({ typed: [], screen: '' }));

vi.mock('node:tty', () => ({ isatty: () => true }));
vi.mock('../io/text.js', () => ({
  *decodeChunks() {
    for (const line of terminal.typed) {
      terminal.screen += `${line}\n`;
      yield `${line}\n`;
    }
  },
}));
vi.mock('../io/output.js', async (original) => {
  const ask = (text) => (terminal.screen += text);
  return {
    ...(await original()),
    ask,
    print: (text) => ask(`${text}\n`),
    tell: (text) => ask(`${text}\n`),
  };
});

test('a bad answer gets the reason and the same prompt, and earlier answers are kept', () => {
  terminal.typed = [
    '',
    '5',
    'five',
    '5',
    '21:50',
    '40',
    '11119999',
    '1309',
    '1340',
    '5',
    '6',
    '90',
  ];
  runConsole();
  expect(terminal.screen).toContain(
    [
      'Please enter the longitude of the monster (1-10): five',
      'Sorry, expected a whole number from 1 to 10, got "five".',
      'Please enter the longitude of the monster (1-10): 5',
    ].join('\n'),
  );
  expect(terminal.screen.match(/Sorry/g)).toHaveLength(3);
  expect(terminal.screen).toContain('will arrive at time 1351.1.');
});

test('the end of the input is an error, not an endless prompt', () => {
  terminal.typed = ['5'];
  expect(runConsole).toThrow('the input ended before the monster longitude was given');
});
