import { mkdirSync, mkdtempSync, realpathSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { raise } from '@proj/common/fish';
import type { Launch } from '../process/launch.js';
import { bubblewrapCommand, requireBubblewrap } from './bubblewrap.js';
import {
  minimalEnvironment,
  networkEnvironment,
  networkPaths,
  ownFolders,
  USER,
} from './environment.js';
import { realPathOf } from './paths.js';
import { PrivateCopy, SCRATCH_PREFIX } from './private-copy.js';
import { addUserSites, copyShims, userSites } from './python.js';
import { releaseEtc } from './system.js';
import { removeTree } from './tree.js';

/** What is let into a sandbox. */
export interface Confinement {
  /** Files and folders that programs may read. */
  readonly allow?: readonly string[];
  /** Variables of our environment that programs are given, each as `NAME` or `NAME=value`. */
  readonly env?: readonly string[];
  /** Files and folders that are neither copied nor shown, unless they are allowed by name. */
  readonly hide?: readonly string[];
  /**
   * If false, programs still get the copy, their own folders and the minimal environment, but nothing
   * keeps them there. That works on any system.
   */
  readonly confine?: boolean;
}

/** How to make a sandbox. */
export interface SandboxOptions extends Confinement {
  /** The folder to copy: the current one by default. */
  readonly folder?: string;
  /**
   * Whether to copy `node_modules`, Python's environments and `.git`, so that a build can change them.
   * By default they are shown read-only, since they are large.
   */
  readonly copyPackages?: boolean;
}

const [HOME, TMP] = [`/home/${USER}`, '/tmp'];
/** No file may pass 1 GiB, so that a log in an endless loop cannot fill the disk. Blocks are 512 bytes. */
const LIMITS = `ulimit -c 0; ulimit -f ${2 ** 21} 2> /dev/null`;
const LEAST_FREE_BYTES = 2 ** 16;

const open = new Set<Sandbox>();

function closeAll(): void {
  for (const sandbox of open) sandbox.close();
}

/** Throws a `FishError` if these options can make no sandbox. */
export function requireConfinement({ allow = [], env = [], confine = true }: Confinement): void {
  minimalEnvironment(env);
  for (const path of allow) requirePath(path, 'allow');
  if (confine) requireBubblewrap();
}

function requirePath(path: string, option: string): string {
  return realPathOf(path) ?? raise('out-of-range', `there is no file or folder ${path}`, [option]);
}

/**
 * A private copy of a folder, in which bubblewrap confines the commands that `runCommand` and
 * `spawnPlayer` start. They see the copy at the folder's own path, a home and a `/tmp` of their own,
 * the system, and the toolchains on PATH. They have a minimal environment and no network.
 */
export class Sandbox {
  /** False if it was made with `confine: false`. */
  readonly isConfined: boolean;
  private readonly folder: string;
  private readonly scratch: string;
  private readonly copy: PrivateCopy;
  private readonly env: NodeJS.ProcessEnv;
  private readonly commandLines = new Map<boolean, string[]>();

  /**
   * Makes the copy, which lasts until `close`. Throws a `FishError` whose code is `no-sandbox` where
   * bubblewrap does not work, or `past-limit` for a folder of over 2 GiB or 200,000 files.
   */
  constructor(private readonly options: SandboxOptions = {}) {
    requireConfinement(options);
    this.isConfined = options.confine ?? true;
    this.folder = requirePath(options.folder ?? '.', 'folder');
    this.scratch = realpathSync(mkdtempSync(join(tmpdir(), SCRATCH_PREFIX)));
    const [home, tmp] = [join(this.scratch, 'home'), join(this.scratch, 'tmp')];
    this.env = {
      ...(this.isConfined ? ownFolders(HOME, TMP) : ownFolders(home, tmp)),
      ...minimalEnvironment(options.env ?? []),
    };
    if (open.add(this).size === 1) process.on('exit', closeAll);
    try {
      for (const folder of [home, tmp]) mkdirSync(folder);
      addUserSites(home);
      writeFileSync(join(this.scratch, 'passwd'), passwdFile());
      this.copy = new PrivateCopy(this.folder, join(this.scratch, 'copy'), options);
      if (this.isConfined) this.copy.makeMountPoints();
      else this.copy.makeLinks();
    } catch (error) {
      try {
        this.requireSpace();
      } finally {
        this.close();
      }
      throw error;
    }
  }

  /** What to start so that a command runs here. `cwd` is a folder of the copy. */
  launchOf(
    command: string,
    options: { readonly cwd?: string; readonly shell?: boolean; readonly network?: boolean } = {},
  ): Launch {
    if (!open.has(this)) raise('wrong-shape', 'it has been closed', ['sandbox']);
    const { shell = true, network = false } = options;
    const cwd = resolve(this.folder, options.cwd ?? '.');
    const env = network ? { ...networkEnvironment(), ...this.env } : this.env;
    if (!this.isConfined) {
      return { file: command, args: [], shell, cwd: this.copy.pathOf(cwd), env };
    }

    const [file = '', ...args] = this.commandLine(network);
    for (const path of this.copy.packages) {
      // The program may have put a link in its way.
      const isInPlace = realPathOf(this.copy.pathOf(path)) === this.copy.pathOf(path);
      if (isInPlace) args.push('--ro-bind', path, path);
    }
    if (network) args.push('--share-net');
    const script = shell ? [`${LIMITS}; ${command}`] : [`${LIMITS}; exec "$0"`, command];
    args.push('--chdir', cwd, '--', '/bin/sh', '-c', ...script);
    return { file, args, shell: false, cwd: '/', env };
  }

  /** Throws if the disk is full, since a program that fails then may not be at fault. */
  requireSpace(): void {
    const { bavail, bsize } = statfsSync(this.scratch);
    if (bavail * bsize >= LEAST_FREE_BYTES) return;
    raise('past-limit', `the temporary folder ${tmpdir()} is full; make room, or set TMPDIR`);
  }

  /** Deletes the copy, with all that programs wrote. */
  close(): void {
    if (open.delete(this)) removeTree(this.scratch);
    if (open.size > 0) return;
    process.off('exit', closeAll);
    releaseEtc();
  }

  private commandLine(network: boolean): string[] {
    const { allow = [], hide = [] } = this.options;
    const line = this.commandLines.get(network) ?? bubblewrapCommand({
      folder: this.folder,
      own: new Map([
        [HOME, join(this.scratch, 'home')],
        [TMP, join(this.scratch, 'tmp')],
        ['/etc/passwd', join(this.scratch, 'passwd')],
        [this.folder, this.copy.pathOf(this.folder)],
        ...network ? copyShims(this.scratch) : [],
      ]),
      readable: [...allow, ...userSites(), ...(network ? networkPaths() : [])],
      hidden: hide,
    });
    this.commandLines.set(network, line);
    return line;
  }
}

/** Java looks here for the home, and not in the environment. */
function passwdFile(): string {
  const ids = [process.getuid?.(), process.getgid?.()].join(':');
  return `${USER}:x:${ids}::${HOME}:/bin/sh\n`;
}
