import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const inCli = (path: string): string =>
  fileURLToPath(new URL(`../../apps/cli/${path}`, import.meta.url));

/** Runs Node without the caller's environment, whose settings can slow every start alike. */
export function node(args: readonly string[], input: string): string {
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    input,
    env: { PATH: process.env.PATH },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  // Exit 1 is a search that ran out of time.
  if (status !== 0 && !stderr.includes('--time-limit')) throw new Error(stderr);
  return stdout;
}

/** Flags that make Node print its peak memory last. */
export const REPORT_PEAK = [
  '--import',
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))',
];

export function megabytesIn(printed: string): number {
  return Number(printed.trim().split('\n').at(-1)) / 1024;
}
