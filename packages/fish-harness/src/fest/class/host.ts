import type { RunResult } from '../../program.js';

/** Something in a folder. */
export interface FolderEntry {
  /** Its name. */
  readonly name: string;
  /** What it is, or what it leads to. `other` is a pipe, a device or a link that leads nowhere. */
  readonly kind: 'file' | 'folder' | 'other' | 'not-utf-8';
  /** As `Host.realPath` gives it. */
  readonly realPath: string;
  /** In bytes. */
  readonly size: number;
}

/** A private copy of a team's folder, in which its build and its program run. */
export interface Workspace {
  /** Runs a command in a folder of the copy. The time limit is in milliseconds. */
  run(
    command: string,
    options: {
      readonly cwd: string;
      readonly input?: string;
      readonly shell?: boolean;
      readonly network?: boolean;
      readonly timeLimit?: number;
      readonly outputLimit?: number;
      readonly signal?: AbortSignal;
    },
  ): Promise<Pick<RunResult, 'failure'> & { readonly stdout: string; readonly stderr: string }>;
  /** Deletes the copy. */
  close(): void;
}

/** The files and processes that grading needs. `LocalHost` of `@proj/fish-remote` is one. */
export interface Host {
  /** The absolute path with all links followed, and with `/` as the separator. */
  realPath(path: string): string;
  /** What a folder holds. */
  list(folder: string): readonly FolderEntry[];
  /** The text of a file. */
  read(file: string): string;
  /** A text that changes with any file below a folder, and with `settings`. */
  digest(folder: string, settings: unknown): string;
  /** Makes a private copy of a folder, from which the paths in `hide` cannot be seen. */
  open(folder: string, hide: readonly string[]): Workspace;
}
