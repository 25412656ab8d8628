import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { ROOT } from '../workspace.js';

const FROM_NPM_RUN = /^(npm_(package|lifecycle|config_local_prefix)|NODE_PATH|INIT_CWD)/;
const folders = (process.env.PATH ?? '').split(delimiter);

/** The environment without what `npm run` adds, which would lead back to the checkout. */
export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name))),
  PATH: folders.filter((folder) => !folder.startsWith(ROOT)).join(delimiter),
};

/** The path of a command that is installed in a project. */
export function binOf(project: string, name: string): string {
  return join(project, 'node_modules', '.bin', name);
}

/** Resolves to a command's standard output, or rejects with all that it printed. */
export function run(
  folder: string,
  command: string,
  args: readonly string[],
  input?: string,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { cwd: folder, env: USER_ENV }, (error, stdout) => {
      if (error) reject(new Error(error.message + stdout));
      else resolve(stdout);
    });
    child.stdin?.end(input);
  });
}
