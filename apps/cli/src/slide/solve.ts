import { counted, escapeControls } from '@proj/common';
import { checkLevel, type Solution, solve, startPlay } from '@proj/slide-geometry';
import type { Command } from 'commander';
import { deadlineIn } from '../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';
import { print, printJson } from '../io/output.js';
import { examples, parseSeconds } from '../io/program.js';
import { LEVEL_HELP, readLevel } from './inputs.js';

interface SolveFlags {
  readonly timeLimit: number;
  readonly json?: boolean;
}

type Answer = Exclude<Solution, { kind: 'stopped' }>;

export function addCheckCommand(program: Command): void {
  solverCommand(program, 'check', 'Say whether a level is valid and solvable, and how hard it is.')
    .action(async (name: string | undefined, { timeLimit, json }: SolveFlags) => {
      const { level, unknownKeys } = await readLevel(name);
      const check = checkLevel(level, { shouldStop: deadlineIn(timeLimit) });
      if (check.kind === 'stopped') throw outOfTime(timeLimit);
      const { solution: answer, difficulty } = check;
      const solvable = answer.kind === 'solved';
      const warnings = [
        ...unknownKeys.map((key) => ({ ...key, reason: undefined })),
        ...check.warnings,
      ];
      if (!solvable) process.exitCode = EXIT_PROBLEM;
      if (json) {
        printJson({ valid: true, solvable, ...fieldsOf(answer), difficulty, warnings });
        return;
      }
      print('The level is valid.');
      print(solvable ? `It is solvable in ${clickCount(answer)}.` : lockText(answer.rods));
      if (difficulty) {
        print(`Its difficulty is ${difficulty.score}, and its longest chain ${difficulty.chain}.`);
      }
      for (const warning of warnings) print(escapeControls(`Warning: ${warning.message}.`));
    });
}

export function addSolveCommand(program: Command): void {
  solverCommand(program, 'solve', 'Find clicks that clear a level, each made once all is still.')
    .action(async (name: string | undefined, { timeLimit, json }: SolveFlags) => {
      const { level } = await readLevel(name);
      const answer = solve(startPlay(level), { shouldStop: deadlineIn(timeLimit) });
      if (answer.kind === 'stopped') throw outOfTime(timeLimit);
      if (answer.kind === 'locked') process.exitCode = EXIT_PROBLEM;
      if (json) printJson(fieldsOf(answer));
      else if (answer.kind === 'locked') print(lockText(answer.rods));
      else print(`${escapeControls(answer.clicks.map(asWord).join(' '))}\n${clickCount(answer)}.`);
    });
}

function solverCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[level]', LEVEL_HELP)
    .option('--time-limit <seconds>', 'give up after this long, with exit 1', parseSeconds, 60)
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', examples(`slide ${name} 5`));
}

function outOfTime(seconds: number): CommandError {
  return new CommandError(`no answer within ${seconds} s; raise --time-limit`, EXIT_PROBLEM);
}

function fieldsOf(answer: Answer): object {
  return answer.kind === 'solved'
    ? { clicks: answer.clicks, fewest: answer.fewest }
    : { lock: answer.rods };
}

function clickCount({ clicks, fewest }: Extract<Answer, { kind: 'solved' }>): string {
  const count = counted(clicks.length, 'click');
  return fewest
    ? `${count}, the fewest possible`
    : `${count}, which is short but may not be the fewest`;
}

function asWord(id: string): string {
  return /^[^\s"]+$/.test(id) ? id : JSON.stringify(id);
}

function lockText(rods: readonly string[]): string {
  const cause = rods.length === 1
    ? `${rods.join()} can never be released`
    : `${rods.join(', ')} lock each other`;
  return escapeControls(`There is no solution at rest: ${cause}.`);
}
