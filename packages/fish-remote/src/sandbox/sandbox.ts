import { raise } from '@proj/fish-core/problems';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Launch } from '../process/launch.js';
import { bubblewrapCommand, requireBubblewrap } from './bubblewrap.js';
import { minimalEnvironment, networkEnvironment, networkPaths, ownFolders } from './environment.js';
import { isWithin, realPathOf } from './paths.js';
import { copyTree, listTree, removeTree } from './tree.js';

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

const PREFIX = 'fish-sandbox-';
const PACKAGE_FOLDERS = ['node_modules', '.venv', 'venv', '.git'];
const [HOME, TMP] = ['/home/sandbox', '/tmp'];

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
  private readonly copy: string;
  private readonly env: NodeJS.ProcessEnv;
  private readonly packages: string[] = [];
  private readonly commandLines = new Map<boolean, string[]>();

  /**
   * Makes the copy, which lasts until `close`. Throws a `FishError` whose code is `no-sandbox` where
   * bubblewrap does not work, or `past-limit` for a folder of over 2 GiB or 200,000 files.
   */
  constructor(private readonly options: SandboxOptions = {}) {
    requireConfinement(options);
    this.isConfined = options.confine ?? true;
    this.folder = requirePath(options.folder ?? '.', 'folder');
    this.scratch = realpathSync(mkdtempSync(join(tmpdir(), PREFIX)));
    this.copy = join(this.scratch, 'copy', basename(this.folder));
    const [home, tmp] = [join(this.scratch, 'home'), join(this.scratch, 'tmp')];
    this.env = {
      ...(this.isConfined ? ownFolders(HOME, TMP) : ownFolders(home, tmp)),
      ...minimalEnvironment(options.env ?? []),
    };
    if (open.add(this).size === 1) process.on('exit', closeAll);
    try {
      for (const folder of [this.copy, home, tmp]) mkdirSync(folder, { recursive: true });
      this.fill();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** What to start so that a command runs here. `cwd` is a folder of the copy. */
  launchOf(
    command: string,
    options: { readonly cwd?: string; readonly shell?: boolean; readonly network?: boolean } = {},
  ): Launch {
    const { shell = true, network = false } = options;
    const cwd = resolve(this.folder, options.cwd ?? '.');
    const env = network ? { ...networkEnvironment(), ...this.env } : this.env;
    if (!this.isConfined) return { file: command, args: [], shell, cwd: this.inCopy(cwd), env };

    const [file = '', ...args] = this.commandLine(network);
    for (const path of this.packages) {
      // The program may have put a link in its way.
      const isInPlace = realPathOf(this.inCopy(path)) === this.inCopy(path);
      if (isInPlace) args.push('--ro-bind', path, path);
    }
    if (network) args.push('--share-net');
    args.push('--chdir', cwd, '--', ...(shell ? ['/bin/sh', '-c'] : []), command);
    return { file, args, shell: false, cwd: '/', env };
  }

  /** Deletes the copy, with all that programs wrote. */
  close(): void {
    if (open.delete(this)) removeTree(this.scratch);
    if (open.size === 0) process.off('exit', closeAll);
  }

  private fill(): void {
    const { hide = [], allow = [], copyPackages = false } = this.options;
    const isPrivate = privacyOf(hide, allow);
    const entries = listTree(this.folder, (path) => {
      const name = basename(path);
      if (isPrivate(path) || name.startsWith(PREFIX)) return false;
      const isShared = !copyPackages && PACKAGE_FOLDERS.includes(name)
        && lstatSync(path).isDirectory();
      if (isShared) this.packages.push(path);
      return !isShared;
    });
    copyTree(entries, this.copy);
    for (const path of this.packages) {
      if (this.isConfined) mkdirSync(this.inCopy(path));
      else symlinkSync(path, this.inCopy(path), 'junction');
    }
    // Java looks here for the home, and not in the environment.
    const user = `sandbox:x:${process.getuid?.() ?? 0}:${
      process.getgid?.() ?? 0
    }::${HOME}:/bin/sh\n`;
    writeFileSync(join(this.scratch, 'passwd'), user);
  }

  private commandLine(network: boolean): string[] {
    const { allow = [], hide = [] } = this.options;
    const line = this.commandLines.get(network) ?? bubblewrapCommand({
      folder: this.folder,
      own: new Map([
        [HOME, join(this.scratch, 'home')],
        [TMP, join(this.scratch, 'tmp')],
        ['/etc/passwd', join(this.scratch, 'passwd')],
        [this.folder, this.copy],
      ]),
      readable: [...allow, ...(network ? networkPaths() : [])],
      hidden: hide,
    });
    this.commandLines.set(network, line);
    return line;
  }

  private inCopy(path: string): string {
    return join(this.copy, relative(this.folder, path));
  }
}

/** Tells what is to be left out of a copy. It is asked about a folder before what that holds. */
function privacyOf(hide: readonly string[], allow: readonly string[]): (path: string) => boolean {
  const hidden = new Set(hide.map(realPathOf));
  const allowed = allow.flatMap((path) => realPathOf(path) ?? []);
  const home = realPathOf(homedir());
  const onlyInPart = new Set<string>();
  return (path) => {
    // The hidden files of a home hold its keys and tokens.
    const isSecret = dirname(path) === home && basename(path).startsWith('.');
    if (
      allowed.includes(path) || !(isSecret || hidden.has(path) || onlyInPart.has(dirname(path)))
    ) {
      return false;
    }
    if (allowed.some((one) => isWithin(one, path))) onlyInPart.add(path);
    return !onlyInPart.has(path);
  };
}
