import { counted, escapeControls } from '@proj/common';
import type { Harness } from '@proj/fish-harness';
import { generatePairs } from '@proj/fish-harness/fuzz';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { tell } from '../../io/output.js';
import { PairFolder } from '../pairs/pair-folder.js';
import { type GeneratorFlags, generatorOptions } from './options.js';

export interface CasesFlags extends GeneratorFlags {
  readonly count: number;
  readonly out: string;
}

export async function writeCases(harness: Harness, flags: CasesFlags): Promise<void> {
  const { count, out } = flags;
  const options = generatorOptions(flags);
  const folder = new PairFolder(out);
  const pairs = generatePairs(harness, { ...options, count, except: folder.inputs.values() });
  let written = 0;
  for await (const { input, expected } of pairs) {
    folder.add(input, expected);
    written++;
  }
  if (written < count) {
    throw new CommandError(`found only ${written} new inputs within the limits`, EXIT_PROBLEM);
  }
  tell(escapeControls(`Wrote ${counted(count, 'pair')} to ${out}`));
}
