import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { raise } from '@proj/common/fish';
import { isWithin, outermost, realPathOf } from './paths.js';
import { publicEtc, SYSTEM_FOLDERS } from './system.js';
import { searchPath, toolchainPaths } from './toolchains.js';

/** What a confined program sees, beside the system and its toolchains. */
export interface View {
  /** Where it sees its copy, which already holds all that it may see there. */
  readonly folder: string;
  /** Each folder or file that it may change, by the path at which it sees it. */
  readonly own: ReadonlyMap<string, string>;
  readonly readable: readonly string[];
  /** These are covered wherever they would show. */
  readonly hidden: readonly string[];
}

/** The path that is mounted on comes last. */
type Mount = readonly [option: string, ...paths: string[]];

/** Root would otherwise keep its powers inside, and could undo the mounts. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];

const ADVICE = {
  otherSystem: 'A sandbox needs Linux: use a Linux machine, WSL 2, or a container',
  missing: 'Install bubblewrap, as with "sudo apt install bubblewrap"',
  refused: 'On Ubuntu 24.04, run "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0". '
    + 'Start a Docker container with --privileged',
};

/** What takes a moment to find, and stays the same for as long as PATH does. */
interface Machine {
  readonly path?: string;
  readonly program: string;
  readonly toolchains: readonly string[];
}

let known: Machine | undefined;

/** Finds a bubblewrap that works here, or throws a `FishError` that says how to get one. */
export function requireBubblewrap(): Machine {
  if (known && known.path === process.env.PATH) return known;
  if (process.platform !== 'linux') noSandbox('this is not Linux', ADVICE.otherSystem);
  const program = searchPath().map((folder) => join(folder, 'bwrap')).find(existsSync)
    ?? noSandbox('bwrap is not on PATH', ADVICE.missing);
  const trial = [...ISOLATION, '--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev'];
  const { status, stderr, error } = spawnSync(program, [...trial, '/bin/sh', '-c', ':'], {
    encoding: 'utf8',
  });
  if (status !== 0) noSandbox(error?.message ?? (stderr.trim() || 'bwrap failed'), ADVICE.refused);
  return known = { path: process.env.PATH, program, toolchains: toolchainPaths() };
}

function noSandbox(cause: string, advice: string): never {
  raise('no-sandbox', `there is no sandbox here (${cause}). ${advice}`);
}

/** The command line, up to the program's own, that gives a program this view and no network. */
export function bubblewrapCommand({ folder, own, readable, hidden }: View): string[] {
  const { program, toolchains } = requireBubblewrap();
  const etc = publicEtc();
  const system = SYSTEM_FOLDERS.filter(existsSync);
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const covered = hidden.flatMap((path) => realPathOf(path) ?? []);
  const isCovered = (path: string): boolean =>
    [...covered, ...etc.secrets].some((one) => isWithin(path, one));
  const tools = toolchains.flatMap(bothNames).filter((path) => !isCovered(path));
  const allowed = readable.flatMap(bothNames);
  const shown = [...outermost([...system, ...tools, ...allowed]), ...allowed.filter(isCovered)]
    .filter((path) => !links.includes(path) && !isWithin(path, folder));
  // Other sandboxes lie in the temporary folder.
  const unwanted = [...covered, ...bothNames(tmpdir())].filter((path) => !isWithin(path, folder));
  const mounts: Mount[] = [
    ...links.map((path): Mount => ['--symlink', readlinkSync(path), path]),
    ...shown.flatMap((path) => coversIn(path, unwanted)),
    ...shown.map((path): Mount => ['--ro-bind', path === '/etc' ? etc.folder : path, path]),
    ['--proc', '/proc'],
    ['--dev', '/dev'],
    ...Array.from(own, ([target, source]): Mount => ['--bind', source, target]),
  ];
  return [program, ...ISOLATION, ...[...anchorsInTmp(mounts), ...mounts].sort(byDepth).flat()];
}

/** A path as it was given, and with its links followed. */
function bothNames(path: string): string[] {
  const real = realPathOf(path);
  return real === undefined ? [] : [resolve(path), real];
}

function coversIn(shown: string, unwanted: readonly string[]): Mount[] {
  const real = realPathOf(shown) ?? shown;
  return outermost(unwanted.filter((path) => path !== real && isWithin(path, real))).map((path) => {
    const target = join(shown, relative(real, path));
    return statSync(path).isDirectory() ? ['--tmpfs', target] : ['--ro-bind', '/dev/null', target];
  });
}

/** A program could swap a folder of its `/tmp` for a link, and so misdirect the next run's mounts. */
function anchorsInTmp(mounts: readonly Mount[]): Mount[] {
  const tops = mounts.flatMap((mount) => /^\/tmp\/[^/]+(?=\/)/.exec(targetOf(mount)) ?? []);
  return [...new Set(tops)].map((path) => ['--tmpfs', path]);
}

function byDepth(a: Mount, b: Mount): number {
  return targetOf(a).split(sep).length - targetOf(b).split(sep).length;
}

function targetOf(mount: Mount): string {
  return mount.at(-1) ?? '';
}
