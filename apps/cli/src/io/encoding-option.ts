import { type Command, InvalidArgumentError } from 'commander';
import { chooseEncoding } from './text.js';

export function addEncodingOption(command: Command): Command {
  const help = 'the encoding of the input, such as windows-1251; guessed if it is not UTF-8';
  return command.option('--encoding <name>', help, (label) => {
    if (chooseEncoding(label)) return label;
    throw new InvalidArgumentError('Expected a name such as utf-8, windows-1251 or shift_jis.');
  });
}

/** Gives the option to each subcommand but those that read no text. */
export function addEncodingOptions(program: Command, except: readonly string[]): void {
  program.commands.filter((command) => !except.includes(command.name())).forEach(addEncodingOption);
}
