// Installs and builds whatever is out of date, so that every npm script works on a fresh clone.
// It is JavaScript because it runs before there is a compiler, and it keeps off standard input
// and output because those belong to the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(dirname(dirname(fileURLToPath(import.meta.url))));

const PNPM = 'pnpm@10.34.10';
const NOT_BUILD_INPUT = /^(\..*|node_modules|dist|Tests|.*\.test\.ts|.*\.md)$/;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function buildInputsIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILD_INPUT.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? buildInputsIn(path) : [path];
    });
}

/**
 * Runs a command, unless it has already succeeded on these inputs and its outputs are there.
 * @param {{ name: string, command: string, inputs: string[], outputs: string[] }} step
 */
function ensure({ name, command, inputs, outputs }) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  const stamp = join('node_modules', `.${name}-fingerprint`);
  const isCurrent = [stamp, ...outputs].every((path) => existsSync(path))
    && readFileSync(stamp, 'utf8') === fingerprint;
  if (isCurrent) return;

  if (existsSync(stamp)) writeFileSync(stamp, '');
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    env: {
      ...process.env,
      PATH: [join(process.cwd(), 'node_modules', '.bin'), process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
      // `npm start -s` would otherwise silence errors too.
      npm_config_loglevel: 'error',
    },
  });
  if (status !== 0) {
    console.error(`The ${name} failed: ${command}`);
    process.exit(1);
  }
  writeFileSync(stamp, fingerprint);
}

/** @param {string} project */
function isBuilt(project) {
  return 'build' in JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).scripts;
}

const projects = ['packages', 'apps']
  .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
  .filter((project) => existsSync(join(project, 'package.json')));
const manifests = ['.', 'bench', ...projects].map((project) => join(project, 'package.json'));

ensure({
  name: 'install',
  command:
    `npx --yes ${PNPM} install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false`,
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests],
  outputs: [join('node_modules', '.pnpm')],
});
ensure({
  name: 'build',
  command: 'turbo run build --output-logs=errors-only',
  inputs: [
    'pnpm-lock.yaml',
    'tsconfig.base.json',
    'scripts/licenses.ts',
    ...projects.flatMap(buildInputsIn),
  ],
  outputs: projects.filter(isBuilt).map((project) => join(project, 'dist')),
});
