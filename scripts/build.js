// Usage: node scripts/build.js [install | xtree | commands | packages | all]
// Installs and builds whatever is out of date, so that every npm script works on a fresh clone.
// It is JavaScript because it runs before there is a compiler, and it keeps off standard input
// and output because those belong to the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** @param {string[]} files */
function fingerprintOf(files) {
  // Which native binaries are installed depends on the version of Node.
  const hash = createHash('sha256').update(process.version);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Runs a command, unless its outputs are there and it, or a command that covers it, was the last of
 * its kind to succeed on these inputs.
 * @param {'install' | 'build'} kind
 * @param {{ command: string, coveredBy?: string[], inputs: string[], outputs: string[] }} step
 */
function ensure(kind, { command, coveredBy = [], inputs, outputs }) {
  const fingerprint = fingerprintOf(inputs);
  const stamp = join('node_modules', `.${kind}-fingerprint`);
  const last = existsSync(stamp) ? readFileSync(stamp, 'utf8') : '';
  const isCurrent = [command, ...coveredBy].some((done) => last === `${fingerprint} ${done}`);
  if (isCurrent && outputs.every((path) => existsSync(path))) return;
  rmSync(stamp, { force: true });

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
    console.error(`The ${kind} failed: ${command}`);
    console.error(
      `This is Node ${process.version}. The tools need ${manifestOf('.').engines.node}.`,
    );
    process.exit(1);
  }
  writeFileSync(stamp, `${fingerprint} ${command}`);
}

/**
 * @param {string} project
 * @returns {{ scripts: object, engines: { node: string } }}
 */
function manifestOf(project) {
  return JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
}

const projects = ['packages', 'apps']
  .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
  .filter((project) => existsSync(join(project, 'package.json')));
const manifests = ['.', 'bench', ...projects].map((project) => join(project, 'package.json'));

ensure('install', {
  command:
    `npx --yes ${PNPM} install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false`,
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests],
  outputs: [join('node_modules', '.pnpm')],
});
const dists = projects.filter((project) => 'build' in manifestOf(project).scripts).map((project) =>
  join(project, 'dist')
);
const turbo = 'turbo run build --output-logs=errors-only';

/** Each target builds all that those before it do. */
const TARGETS = [
  {
    name: 'xtree',
    command:
      'pnpm --filter @proj/cli exec tsup --silent --no-clean --entry.xtree src/bin/xtree.ts --entry.decoder src/io/decoder.ts',
    outputs: [join('apps', 'cli', 'dist', 'xtree.cjs')],
  },
  {
    name: 'commands',
    // Not by turbo, whose cache ignores the libraries' source unless it builds them too.
    command: 'pnpm --filter @proj/watch --filter @proj/cli run build',
    outputs: [join('apps', 'cli', 'dist')],
  },
  {
    name: 'packages',
    command: `${turbo} "--filter=!@proj/demo"`,
    outputs: dists.filter((dist) => dist !== join('apps', 'demo', 'dist')),
  },
  { name: 'all', command: turbo, outputs: dists },
];

const [wanted = 'all'] = process.argv.slice(2);
if (wanted !== 'install') {
  const index = TARGETS.findIndex(({ name }) => name === wanted);
  const target = TARGETS[index];
  if (!target) throw new Error(`There is no target named ${wanted}.`);
  ensure('build', {
    ...target,
    coveredBy: TARGETS.slice(index + 1).map(({ command }) => command),
    inputs: [
      'pnpm-lock.yaml',
      'tsconfig.base.json',
      'turbo.json',
      ...buildInputsIn('scripts'),
      ...projects.flatMap(buildInputsIn),
    ],
  });
}
