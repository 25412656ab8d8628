import { parsePlayer, planRoute } from '@proj/capture';
import { formatRouteCsv } from '@proj/capture/lists';
import type { Command } from 'commander';
import { deadlineIn } from '../io/deadline.js';
import { printLines } from '../io/long-output.js';
import { print, printJson, tell } from '../io/output.js';
import { parseSeconds } from '../io/program.js';
import { playerFrom, requireFlags } from './flags.js';
import { itinerary, proofOf } from './itinerary.js';
import { addListCommand, type ListFlags } from './list-command.js';
import { readMonsterFile } from './monster-file.js';

interface PlanFlags extends ListFlags {
  readonly timeLimit: number;
}

export function addPlanCommand(program: Command): void {
  addListCommand(program, {
    name: 'plan',
    description: 'Plan the route that catches the most monsters of a list.',
    goal: 'the verdict that each arrival must get',
    output: 'the route',
  })
    .option('--time-limit <seconds>', 'then give the best route found so far', parseSeconds, 10)
    .action(plan);
}

async function plan(file: string | undefined, flags: PlanFlags): Promise<void> {
  const player = requireFlags(parsePlayer(playerFrom(flags)));
  const monsters = await readMonsterFile(file, player, 'planned');
  const planned = planRoute(player, monsters, {
    goal: flags.goal,
    shouldStop: deadlineIn(secondsToSearch(flags.timeLimit)),
  });
  if (flags.json) printJson(planned);
  else if (flags.csv) {
    print(formatRouteCsv(planned.route, monsters));
    if (!planned.optimal) tell(`capture: ${proofOf(planned)}`);
  } else printLines(itinerary(planned, player, monsters));
}

/** The limit covers reading and printing too, but slow input does not starve the search. */
function secondsToSearch(limit: number): number {
  return Math.max(limit / 2, 0.95 * limit - process.uptime());
}
