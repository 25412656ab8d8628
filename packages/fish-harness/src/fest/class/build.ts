import { InputError, readJsonValues } from '@proj/input';
import type { Harness } from '../../harnesses/identify.js';
import type { RunResult } from '../../program.js';
import type { BuiltProgram } from '../team.js';
import { endOfOutput, spell } from '../wording.js';
import type { Workspace } from './host.js';

/** How one team's program is built and started. The time limits are in milliseconds. */
export interface Recipe {
  readonly harness: Harness;
  /** The assignment folder, as a `Tree`'s path. */
  readonly folder: string;
  readonly build?: string;
  readonly buildTimeLimit: number;
  readonly run?: string;
  readonly timeLimit: number;
  readonly whyNoProgram: string;
  readonly signal?: AbortSignal;
}

/** Room for the largest state, even with each tile indented on a line of its own. */
const OUTPUT_LIMIT = 256 * 1024;

/** Builds a program in its workspace. As by hand, whatever is there after a failed build is run. */
export async function buildProgram(workspace: Workspace, recipe: Recipe): Promise<BuiltProgram> {
  const { harness, folder: cwd, run, timeLimit, signal } = recipe;
  const buildFailure = await runBuild(workspace, recipe);
  const { whyNoProgram, advice } = run === undefined ? await inspect(workspace, recipe) : {};
  if (whyNoProgram !== undefined) return { buildFailure, whyNoProgram };

  const options = { cwd, shell: run !== undefined, timeLimit, outputLimit: OUTPUT_LIMIT, signal };
  const runOnce = async (input: string): Promise<RunResult> => {
    const { failure, stdout, stderr } = await workspace.run(run ?? `./${harness}`, {
      ...options,
      input,
    });
    if (!failure) return { ...readAnswer(stdout), stdout, stderr };
    const message = [failure.message, advice].filter(Boolean).join('; ');
    return { failure: { kind: failure.kind, message }, stdout, stderr };
  };
  return { buildFailure, program: { run: runOnce } };
}

async function runBuild(workspace: Workspace, recipe: Recipe): Promise<string | undefined> {
  const { build, folder: cwd, buildTimeLimit: timeLimit, signal } = recipe;
  if (build === undefined) return undefined;
  // One stream keeps the lines in order, and of that one only the end is kept.
  const { failure, stderr } = await workspace.run(
    `(${build}${build.includes('#') ? '\n' : ''}) 1>&2`,
    {
      cwd,
      network: true,
      timeLimit,
      signal,
    },
  );
  const ending = endOfOutput(stderr);
  return failure && `the build failed: ${failure.message}${ending && ` (it printed: ${ending})`}`;
}

/** Looks at the program from inside the sandbox, where it is to start. */
async function inspect(
  workspace: Workspace,
  { harness, folder: cwd, whyNoProgram, signal }: Recipe,
): Promise<{ readonly whyNoProgram?: string; readonly advice?: string }> {
  const ask = (script: string, input = ''): ReturnType<Workspace['run']> =>
    workspace.run(script, { cwd, input, signal });
  const path = spell(cwd + harness);
  const { stdout } = await ask(
    `if [ ! -f ${harness} ]; then echo missing; elif [ ! -x ${harness} ]; then echo plain; `
      + `else printf :; head -n 1 ${harness} | head -c 200 | tr -d '\\0'; fi`,
  );
  if (stdout === 'missing\n') return { whyNoProgram };
  if (stdout === 'plain\n') {
    return { whyNoProgram: `${path} is not executable; run chmod +x ${path}` };
  }

  const [, before, interpreter] = /^:(\ufeff?)#![ \t]*(?:\/usr\/bin\/env +(?!-))?([^ \t\n]+)/
    .exec(stdout) ?? [];
  if (interpreter === undefined) {
    const isScript = /^:[ -~\t\r\n]*$/.test(stdout);
    return isScript ? { advice: `${path} has no #! line, so sh ran it` } : {};
  }
  const line = `the #! line of ${path}`;
  if (before) {
    return { advice: `${line} begins with ${spell(before)}, so save it without that mark` };
  }
  if (interpreter.endsWith('\r')) {
    return {
      advice: `${line} ends in CRLF (${spell(interpreter)}), so save it with Unix line ends`,
    };
  }
  const { failure } = await ask('read -r name; command -v "$name"', `${interpreter}\n`);
  return failure ? { advice: `${line} names ${spell(interpreter)}, which was not found` } : {};
}

function readAnswer(stdout: string): Pick<RunResult, 'answer' | 'failure'> {
  try {
    return { answer: JSON.parse(stdout) };
  } catch {
    return readMessyAnswer(stdout);
  }
}

/** This reader is slower, but forgives a byte-order mark and says what is wrong. */
function readMessyAnswer(stdout: string): Pick<RunResult, 'answer' | 'failure'> {
  const bad = (message: string): Pick<RunResult, 'failure'> => ({
    failure: { kind: 'bad-output', message },
  });
  try {
    const values = [...readJsonValues([stdout], 'the output is not JSON: ')];
    if (values.length === 1) return { answer: values[0]?.value };
    const what = values.length === 0 ? 'nothing' : `${values.length} JSON values, and not one`;
    return bad(`the command printed ${what}`);
  } catch (error) {
    if (error instanceof InputError) return bad(error.message);
    throw error;
  }
}
