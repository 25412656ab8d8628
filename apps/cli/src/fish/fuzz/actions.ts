import { FishError } from '@proj/fish-core';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import { Children } from '../../io/children.js';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printable, printJson, tell } from '../../io/output.js';
import { clearProgress } from '../../io/progress.js';
import { mismatchLines } from '../check/report.js';
import { explanationText } from '../explain.js';
import type { CasesOptions, FuzzOptions } from './options.js';
import { type Finding, Hunt } from './hunt.js';
import { PairWriter } from './pair-writer.js';
import { batches, type Harness, inputsFor, ourAnswer, questionOf } from './questions.js';

/** So many repeats in a row mean that the limits allow hardly any other input. */
const MOST_REPEATS = 10_000;

export async function fuzz(harness: Harness, options: FuzzOptions): Promise<void> {
  if (options.run.trim() === '') throw new CommandError('--run needs a command');
  const writer = options.save === undefined ? undefined : new PairWriter(options.save);
  // Ctrl-C reports how far it got.
  const conclude = (): void => {
    clearProgress();
    report(hunt, options);
    const { finding } = hunt;
    if (finding && writer) {
      tell(printable(`Saved as ${writer.write(finding.question.input, finding.ours.json)}`));
    }
  };
  const hunt = new Hunt(harness, options, new Children(conclude));
  await hunt.run().finally(clearProgress);
  conclude();
}

function report({ passed, finding, isFullyShrunk }: Hunt, { seed, json }: FuzzOptions): void {
  if (!finding) {
    if (json) printJson({ passed, seed });
    else print(`${passed} cases passed, with seed ${seed}`);
    return;
  }
  process.exitCode = EXIT_PROBLEM;
  const { question: { input }, ours, mismatch } = finding;
  if (json) {
    printJson({
      passed,
      seed,
      failure: { input, ...mismatch, reason: ours.reason, isFullyShrunk },
    });
    return;
  }
  print(printable(`FAIL in case ${passed + 1} of seed ${seed}: ${mismatch.message}`));
  print(
    `${isFullyShrunk ? 'Shrunk' : 'Partly shrunk'} to this input:\n\n${JSON.stringify(input)}\n`,
  );
  print(findingText(finding));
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
  const writer = new PairWriter(out);
  let [written, repeats] = [0, 0];
  for (const batch of batches(inputs, Infinity, seed)) {
    for (const input of batch) {
      repeats = writer.has(input) ? repeats + 1 : 0;
      if (repeats > 0 || written === count) continue;
      writer.write(input, (await ourAnswer(questionOf(harness, input))).json);
      written++;
    }
    if (written === count) break;
    if (repeats > MOST_REPEATS) {
      throw new CommandError(`found only ${written} new inputs within the limits`, EXIT_PROBLEM);
    }
  }
  tell(printable(`Wrote ${count} ${count === 1 ? 'pair' : 'pairs'} to ${out}`));
}
