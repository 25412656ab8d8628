import { spawnSync } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';

/** Whether a child can be given a process group of its own, with all that it starts. */
export const HAS_PROCESS_GROUPS = !IS_WINDOWS;

/** Ends what is left of a process group. On Windows, nothing leads to the children of the dead. */
export function killGroup(group: number): void {
  try {
    if (HAS_PROCESS_GROUPS) process.kill(-group, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}

/** Ends a running group leader and its descendants, even those that have left its group. */
export function killTree(leader: number): void {
  if (IS_WINDOWS) {
    spawnSync('taskkill', ['/pid', String(leader), '/T', '/F'], { windowsHide: true });
  } else for (const group of groupsBelow(leader)) killGroup(group);
}

function groupsBelow(leader: number): Set<number> {
  const groups = new Set([leader]);
  const processes = listProcesses();
  // A set is iterated up to its newest member, so this reaches every generation.
  for (const group of groups) {
    const members = new Set(processes.filter((one) => one.group === group).map(({ id }) => id));
    for (const child of processes) if (members.has(child.parent)) groups.add(child.group);
  }
  return groups;
}

/** It is empty on a system without `ps`. */
function listProcesses(): { id: number; parent: number; group: number }[] {
  const columns = ['pid=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column]);
  const { stdout, error } = spawnSync('ps', ['-A', ...columns], { encoding: 'utf8' });
  return Array.from(
    error ? [] : stdout.matchAll(/(\d+) +(\d+) +(\d+)/g),
    ([, id, parent, group]) => ({ id: Number(id), parent: Number(parent), group: Number(group) }),
  );
}
