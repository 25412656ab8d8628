import { addEncodingOption } from '../../io/encoding-option.js';
import { examples, newProgram, parseSeconds } from '../../io/program.js';
import { DEFAULT_OPTIONS, type HarnessDefinition, type HarnessOptions } from './definition.js';

export function parseArguments<T>(
  harness: HarnessDefinition<T>,
): { file: string | undefined; options: HarnessOptions } {
  const { name, description, expects, example, flags = [] } = harness;
  const program = newProgram(name, `${description} Prints one line of JSON for each input value.`)
    .argument('[file]', `${expects}; standard input if "-" or left out`)
    .addHelpText('after', examples(`echo '${example}' | ${name}`));
  if (flags.includes('explain')) {
    program.option('--explain', 'draw the position on standard error, and say why');
  }
  if (flags.includes('timeLimit')) {
    const help = 'give up on an answer after this long, with exit 1';
    program.option('--time-limit <seconds>', help, parseSeconds, DEFAULT_OPTIONS.timeLimit);
  }
  addEncodingOption(program).parse();
  return { file: program.args[0], options: { ...DEFAULT_OPTIONS, ...program.opts() } };
}
