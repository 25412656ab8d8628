import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin, realPathOf } from './paths.js';
import { SYSTEM_FOLDERS } from './system.js';

/** One of these beside `bin` shows that all of the folder is a toolchain, as of pyenv or conda. */
const TOOLCHAIN_MARKS = ['shims', 'conda-meta', 'jmods', 'jre', 'go.env', 'collects'];

/** Otherwise only these are taken, since `~/.local` and `~/.cargo` also hold keys and tokens. */
const TOOLCHAIN_PARTS = ['lib', 'lib64', 'libexec', 'include', 'conf', 'boot', 'pyvenv.cfg'];

/** The variables that tell a tool where it is installed, with where it looks in the home by default. */
const TOOL_HOMES: Readonly<Record<string, string | undefined>> = {
  JAVA_HOME: undefined,
  GOROOT: undefined,
  PYENV_ROOT: undefined,
  RBENV_ROOT: undefined,
  ASDF_DATA_DIR: '.asdf',
  RUSTUP_HOME: '.rustup',
  VOLTA_HOME: '.volta',
};

/** The folders of PATH, but for those that depend on the current folder. */
export function searchPath(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

/** The variables by which tools find their own files, which they cannot from another home. */
export function toolHomes(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(TOOL_HOMES).flatMap(([name, usual]) => {
      const folder = process.env[name] ?? (usual && join(homedir(), usual));
      return folder && existsSync(folder) ? [[name, folder]] : [];
    }),
  );
}

/** The paths outside the system that the programs on PATH need in order to run. */
export function toolchainPaths(): string[] {
  const folders = [...searchPath(), dirname(process.execPath)].filter((one) => realPathOf(one));
  const linked = folders.flatMap(linkedPrograms).filter(isOutsideSystem);
  const programFolders = new Set([
    ...folders,
    ...linked.map((program) => dirname(program)).filter((folder) => basename(folder) === 'bin'),
  ]);
  return [...linked, ...[...programFolders].flatMap(toolchainOf), ...Object.values(toolHomes())]
    .filter((path) => isOutsideSystem(path) && !holdsUsersFiles(path));
}

function toolchainOf(programFolder: string): string[] {
  const parent = dirname(programFolder);
  if (holdsUsersFiles(parent)) return [programFolder];
  if (TOOLCHAIN_MARKS.some((mark) => existsSync(join(parent, mark)))) return [parent];
  const parts = basename(programFolder) === 'bin' ? TOOLCHAIN_PARTS : [];
  return [programFolder, ...parts.map((part) => join(parent, part))];
}

/** Where the links in a folder of programs lead. */
function linkedPrograms(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => entry.isSymbolicLink() ? realPathOf(join(folder, entry.name)) ?? [] : []);
  } catch {
    // Nothing can be started from there.
    return [];
  }
}

function isOutsideSystem(path: string): boolean {
  const real = realPathOf(path);
  return real !== undefined
    && [path, real].some((one) => !SYSTEM_FOLDERS.some((folder) => isWithin(one, folder)));
}

function holdsUsersFiles(path: string): boolean {
  const real = realPathOf(path) ?? path;
  return [homedir(), tmpdir()].some((folder) => isWithin(realPathOf(folder) ?? folder, real));
}
