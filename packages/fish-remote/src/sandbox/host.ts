import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type CommandResult, runCommand, type RunCommandOptions } from '../process/run-command.js';
import { minimalEnvironment } from './environment.js';
import { realPathOf } from './paths.js';
import { type Confinement, requireConfinement, Sandbox } from './sandbox.js';
import { digestTree, listTree } from './tree.js';

/** How a `LocalHost` reads files and confines programs. */
export interface LocalHostOptions extends Confinement {
  /** Reads a file or a program's output. By default that is UTF-8, or UTF-16 with a mark. */
  readonly decode?: (bytes: Buffer, name: string) => string;
}

/** Something in a folder. */
export interface FolderEntry {
  /** Its name, in which a byte that is not UTF-8 is written as `\xE9`. */
  readonly name: string;
  /** What it is, or what it leads to. `other` is a pipe, a device or a link that leads nowhere. */
  readonly kind: 'file' | 'folder' | 'other' | 'not-utf-8';
  /** Its absolute path with all links followed, and with `/` as the separator. */
  readonly realPath: string;
  /** In bytes. */
  readonly size: number;
}

/** A private copy of a folder, in which commands run. */
export interface Workspace {
  /** As `runCommand`. */
  run(command: string, options: Omit<RunCommandOptions, 'sandbox'>): Promise<CommandResult>;
  /** Deletes the copy. */
  close(): void;
}

/**
 * This machine's files and processes, as `gradeClass` of `@proj/fish-harness/fest` takes them. Every
 * program runs in a `Sandbox`.
 */
export class LocalHost {
  private readonly decode: NonNullable<LocalHostOptions['decode']>;

  /** Throws a `FishError` for a bad option. Its code is `no-sandbox` if bubblewrap does not work. */
  constructor(private readonly options: LocalHostOptions = {}) {
    requireConfinement(options);
    this.decode = options.decode ?? ((bytes) => legacyHookDecode(bytes));
  }

  /** The absolute path with all links followed. Throws the system's error if nothing is there. */
  realPath(path: string): string {
    return realpathSync.native(path).replaceAll(sep, '/');
  }

  /** What a folder holds. Throws the system's error if it cannot be read. */
  list(folder: string): FolderEntry[] {
    return readdirSync(folder, 'buffer').map((bytes): FolderEntry => {
      const name = bytes.toString();
      const unknown = { name, realPath: join(folder, name).replaceAll(sep, '/'), size: 0 };
      if (!bytes.equals(Buffer.from(name))) {
        return { ...unknown, name: spellBytes(bytes), kind: 'not-utf-8' };
      }
      const real = realPathOf(join(folder, name));
      if (real === undefined) return { ...unknown, kind: 'other' };
      const stats = statSync(real);
      const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
      return { name, kind, realPath: real.replaceAll(sep, '/'), size: stats.size };
    });
  }

  /** The text of a file. Throws if it cannot be read. */
  read(file: string): string {
    return this.decode(readFileSync(file), basename(file));
  }

  /** A text that changes with any file below a folder, with `settings`, and with the confinement. */
  digest(folder: string, settings: unknown): string {
    const { allow = [], env = [], hide = [], confine = true } = this.options;
    const hidden = new Set(hide.map(realPathOf));
    // Git and file managers write these without anybody's program changing.
    const isWanted = (path: string): boolean =>
      !['.git', '.DS_Store'].includes(basename(path)) && !hidden.has(path);
    const confinement = [confine, allow.map(versionOf), minimalEnvironment(env)];
    return digestTree(listTree(realpathSync.native(folder), isWanted), [settings, confinement]);
  }

  /** Copies a folder into a new sandbox, from which `hide` is hidden too. */
  open(folder: string, hide: readonly string[]): Workspace {
    const sandbox = new Sandbox({
      ...this.options,
      folder,
      hide: [...this.options.hide ?? [], ...hide],
      copyPackages: true,
    });
    return {
      run: async (command, options) => {
        const result = await runCommand(command, { ...options, sandbox });
        if (result.failure) sandbox.requireSpace();
        return { ...result, stdout: this.readOutput(result) };
      },
      close: () => {
        sandbox.close();
      },
    };
  }

  private readOutput({ stdout, stdoutBytes }: CommandResult): string {
    try {
      return this.decode(stdoutBytes, 'the output');
    } catch {
      // It is no text, which is the program's failure and not ours.
      return stdout;
    }
  }
}

/** A folder that is allowed may be vast, so it goes by its name alone. */
function versionOf(path: string): unknown {
  const stats = statSync(path);
  return [realPathOf(path), stats.isFile() && [stats.size, stats.mtimeMs, stats.mode]];
}

function spellBytes(bytes: Buffer): string {
  return bytes.toString('latin1').replace(
    /[\x80-\xff]/g,
    (byte) => `\\x${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
