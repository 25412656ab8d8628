import type { BadPair, Pair } from '@proj/fish-harness';
import { lintPairs, type PairLint, type PairTexts } from '@proj/fish-harness/fest';
import { InputError, MarkFilter } from '@proj/input';
import { deadlineIn } from '../../io/deadline.js';
import { orError } from '../../io/exit.js';
import { readText } from '../../io/text.js';
import type { PairFiles } from '../pairs/find.js';
import { jsonValuesIn } from '../pairs/json-values.js';

/** For our own answer to one pair. Past that, the pair's answer is taken on trust. */
const OUR_SECONDS = 2;

export async function readPairs(
  files: readonly PairFiles[],
): Promise<
  {
    readonly pairs: readonly (Pair<string> | BadPair)[];
    readonly lints: ReadonlyMap<string, PairLint>;
  }
> {
  const read = files.map(readPair);
  const texts = read.flatMap((pair) => 'kind' in pair ? [] : pair);
  const lints = await lintPairs(texts, { startTimer: () => deadlineIn(OUR_SECONDS) });
  const pairs = read.map((pair): Pair<string> | BadPair => {
    if ('kind' in pair) return pair;
    const { file: name, input, expected } = pair;
    const message = lints.get(name)?.error;
    return message === undefined ? { name, input, expected } : { name, kind: 'bad-pair', message };
  });
  return { pairs, lints };
}

/** An input stays text, since it need not be a harness's. A file may hold several answers. */
function readPair({ input: file, output: answers }: PairFiles): PairTexts & Pair<string> | BadPair {
  const pair = orError(() => {
    const input = new MarkFilter().filter([...readText(file)].join(''));
    const output = [...readText(answers)].join('');
    const expected = jsonValuesIn([output], `${answers}: `);
    if (expected.length === 0) throw new InputError(`${answers} is empty`);
    return { file, input, output, expected };
  });
  return pair instanceof InputError
    ? { name: file, kind: 'bad-pair', message: pair.message }
    : pair;
}
