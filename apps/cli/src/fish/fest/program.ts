import type { Harness, RunResult } from '@proj/fish-harness';
import type { FestTeam } from '@proj/fish-harness/fest';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readChunks } from '../../io/input.js';
import { orError } from '../pairs/json-values.js';
import { type HarnessRun, runTheirHarness } from '../pairs/run-harness.js';
import type { FestFlags } from './flags.js';

/** Room for the largest state, even with each tile indented on a line of its own. */
const OUTPUT_LIMIT = 256 * 1024;

/** The program in a team's folder, or why there is none. */
export function programIn(
  folder: string,
  harness: Harness,
  { run, timeLimit }: FestFlags,
  signal: AbortSignal,
): Pick<FestTeam, 'program' | 'whyNoProgram'> {
  const path = join(folder, harness);
  const whyNoProgram = run === undefined ? whyNotExecutable(path, harness) : undefined;
  if (whyNoProgram !== undefined) return { whyNoProgram };

  const advice = run === undefined && hasWindowsShebang(path)
    ? `; the #! line of ${harness} ends in CRLF, so save it with Unix line ends`
    : '';
  const launch = { cwd: folder, shell: run !== undefined, outputLimit: OUTPUT_LIMIT };
  const options = { run: run ?? `./${harness}`, timeLimit, launch };
  return {
    program: {
      run: async (input) =>
        soleAnswer((await runTheirHarness(input, options, signal)).result, advice),
    },
  };
}

function whyNotExecutable(path: string, name: string): string | undefined {
  if (!existsSync(path)) return `the team's folder has no ${name}`;
  if (!statSync(path).isFile()) return `${name} is not a file`;
  try {
    accessSync(path, constants.X_OK);
    return undefined;
  } catch {
    return `${name} is not executable; run chmod +x ${name}`;
  }
}

/** The system takes the CR for part of the interpreter's name, and says only that it is missing. */
function hasWindowsShebang(path: string): boolean {
  return orError(() => {
    const [start] = readChunks(path);
    return /^#!.*\r/.test(start?.toString('latin1') ?? '');
  }) === true;
}

function soleAnswer(
  { answer = [], failure, ...output }: HarnessRun,
  crashAdvice: string,
): RunResult {
  if (failure) {
    const advice = failure.kind === 'crashed' ? crashAdvice : '';
    return { ...output, failure: { ...failure, message: failure.message + advice } };
  }
  if (answer.length === 1) return { ...output, answer: answer[0] };
  const message = `the command printed ${answer.length} JSON values, and not one`;
  return { ...output, failure: { kind: 'bad-output', message } };
}
