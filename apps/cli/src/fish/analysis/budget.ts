import type { Budget } from '@proj/fish-strategy/engine';
import { type Command, Option } from 'commander';
import { parseCount, parseSeconds } from '../../io/program.js';

export interface BudgetOptions {
  readonly time: number;
  readonly nodes?: number;
}

export function addBudgetOptions(command: Command, what: string, seconds: number): Command {
  return command.option('--time <seconds>', what, parseSeconds, seconds).addOption(
    new Option('--nodes <count>', 'think for so many nodes instead, which repeats exactly')
      .argParser(parseCount).conflicts('time'),
  );
}

export function budgetOf({ time, nodes }: BudgetOptions): Budget {
  return nodes ? { nodes } : { milliseconds: 1000 * time, now: () => performance.now() };
}
