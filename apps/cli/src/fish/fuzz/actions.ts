import { answer } from '@proj/answers';
import { FishError } from '@proj/fish-core';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printable, printJson, tell } from '../../io/output.js';
import { mismatchLines } from '../check/report.js';
import { explanationText } from '../explain.js';
import type { CasesOptions, FuzzOptions } from './command.js';
import { batches, type Finding, hunt } from './hunt.js';
import { pairWriter } from './pair-writer.js';
import { type Harness, inputsFor, questionOf } from './questions.js';

export async function fuzz(harness: Harness, options: FuzzOptions): Promise<void> {
  const { run, seed, save, json } = options;
  if (run.trim() === '') throw new CommandError('--run needs a command');
  const write = save === undefined ? undefined : pairWriter(save);
  const { passed, finding, isSmallest } = await hunt(harness, options);
  if (!finding) {
    if (json) printJson({ passed, seed });
    else print(`${passed} cases passed, with seed ${seed}`);
    return;
  }

  process.exitCode = EXIT_PROBLEM;
  const { question: { input }, ours, mismatch } = finding;
  if (json) {
    printJson({ passed, seed, failure: { input, ...mismatch, reason: ours.reason, isSmallest } });
  } else {
    print(printable(`FAIL in case ${passed + 1} of seed ${seed}: ${mismatch.message}`));
    print(
      `${isSmallest ? 'Shrunk' : 'Shrunk, until --shrink-time ran out,'} to this input:\n\n${
        JSON.stringify(input)
      }\n`,
    );
    print(findingText(finding));
  }
  if (write) tell(printable(`Saved as ${write(input, ours.json)}`));
}

/** A picture of the input, both answers, and the reason for ours. */
function findingText({ question, ours, mismatch }: Finding): string {
  const parsed = parseScene(question.input);
  if (!parsed.ok) throw new FishError(parsed.error);
  const scene = parsed.value;
  const answers = mismatchLines(mismatch, 0).join('\n');
  // The reply of xtree is made in another state, which its explanation draws.
  if (question.harness === 'xtree') {
    return [drawText(scene), answers, explanationText(question.input)].join('\n\n');
  }
  const picture = drawText({
    ...scene,
    state: ours.state ?? scene.state,
    move: ours.move || undefined,
  });
  return [picture, answers, ours.reason].join('\n\n');
}

export async function writeCases(harness: Harness, options: CasesOptions): Promise<void> {
  const { count, seed, out } = options;
  const inputs = inputsFor(harness, options);
  const write = pairWriter(out);
  for (const batch of batches(inputs, count, seed)) {
    for (const input of batch) write(input, (await answer(questionOf(harness, input))).json);
  }
  tell(printable(`Wrote ${count} ${count === 1 ? 'pair' : 'pairs'} to ${out}`));
}
