import { printJson } from '../../io/output.js';
import { run } from '../../io/run.js';
import { DEFAULT_OPTIONS, type HarnessDefinition } from './definition.js';
import { forEachInput } from '../inputs.js';

/** Prints one line of JSON for each value of the input. */
export function runHarness<T>(harness: HarnessDefinition<T>): void {
  run(harness.name, async () => {
    const args = process.argv.slice(2);
    // Loading the argument parser takes longer than the answer does, so it waits until needed.
    const { file, options } = args.length > 1 || args[0]?.startsWith('-')
      ? (await import('./arguments.js')).parseArguments(harness)
      : { file: args[0], options: DEFAULT_OPTIONS };
    await forEachInput(file, harness, async (input) => {
      printJson(await harness.answer(input, options));
    });
  });
}
