import {
  assess,
  formatClock,
  latestStart,
  parseChase,
  RANGES,
  report,
  slowestSpeed,
} from '@proj/capture';
import type { Chase, Verdict } from '@proj/capture';
import type { Command } from 'commander';
import { CommandError } from '../io/exit.js';
import { print } from '../io/output.js';
import { runConsole } from './console.js';
import {
  addPlayerFlags,
  GOAL_NAMES,
  parseCell,
  parseGoal,
  type PlayerFlags,
  playerFrom,
  requireFlags,
} from './flags.js';

interface ChaseFlags extends PlayerFlags {
  readonly monster?: PlayerFlags['player'];
  readonly appears?: string;
  readonly exists?: string;
  readonly goal?: Verdict;
  readonly json?: boolean;
}

export function addChaseAction(program: Command): void {
  program
    .option('--monster <lat,lon>', 'where the monster is: 1 to 10 each', parseCell)
    .option('--appears <time>', 'when it appears: 1 to 1440, or as 21:50')
    .option('--exists <n>', 'the minutes for which it exists: 10 to 59');
  addPlayerFlags(program)
    .option(
      '--goal <verdict>',
      `also give the slowest speed and latest start for it: ${GOAL_NAMES}`,
      parseGoal,
    )
    .option('--json', 'print the assessment as JSON')
    .allowExcessArguments()
    .action((flags: ChaseFlags) => {
      const [extra] = program.args;
      if (extra) {
        throw new CommandError(
          `unexpected "${extra}"; for a file, use: capture rank FILE, or capture plan FILE`,
        );
      }
      if (Object.keys(flags).length === 0) runConsole();
      else assessFlags(flags);
    })
    .hook('preSubcommand', (_, subcommand) => {
      if (Object.keys(program.opts()).length > 0) {
        throw new CommandError(`put the flags after "${subcommand.name()}"`);
      }
    });
}

function assessFlags(flags: ChaseFlags): void {
  const { monster, appears, exists, goal, json } = flags;
  const chase = requireFlags(
    parseChase({ monster: { ...monster, appears, exists }, player: playerFrom(flags) }),
  );
  if (json) {
    print(JSON.stringify({ ...assess(chase), ...adviceFor(chase, goal ?? 'definitely') }));
  } else {
    print(report(chase));
    if (goal) print(adviceText(chase, goal));
  }
}

function adviceFor(
  chase: Chase,
  goal: Verdict,
): { goal: Verdict; slowestSpeed: number | null; latestStart: number | null } {
  return {
    goal,
    slowestSpeed: slowestSpeed(chase, goal) ?? null,
    latestStart: latestStart(chase, goal) ?? null,
  };
}

function adviceText(chase: Chase, goal: Verdict): string {
  const { slowestSpeed: speed, latestStart: start } = adviceFor(chase, goal);
  return [
    '',
    `For "${goal}":`,
    speed === null
      ? `- no speed up to ${RANGES.speed.max} m a minute is enough;`
      : `- walk at ${speed} m a minute or faster, setting off at ${
        formatClock(chase.player.noticed)
      };`,
    start === null
      ? `- at ${chase.player.speed} m a minute it is already too late to set off.`
      : `- at ${chase.player.speed} m a minute, set off by ${formatClock(start)}.`,
  ].join('\n');
}
