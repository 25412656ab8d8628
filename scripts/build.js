// Usage: node scripts/build.js [install | xtree | commands | packages | all]
// Installs if need be, and then has turbo build, so that every npm script works on a fresh clone.
// It is JavaScript because it runs before there is a compiler, and it keeps off standard input
// and output because those belong to the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { packageManager, engines } = JSON.parse(readFileSync('package.json', 'utf8'));

/** @type {Record<string, string>} */
const TASKS = {
  xtree: '@proj/cli#xtree',
  commands: '@proj/cli#build',
  packages: 'build "--filter=!@proj/demo"',
  all: 'build',
};

/** @param {string} command @param {boolean} isQuiet Whether it is heard only if it fails. */
function run(command, isQuiet) {
  const output = isQuiet ? 'pipe' : process.stderr;
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', output, output],
    env: {
      ...process.env,
      PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: '1',
      // `npm start -s` would otherwise silence errors too.
      npm_config_loglevel: 'error',
    },
  });
  if (status === 0) return;
  if (isQuiet) console.error(`${stdout}${stderr}`);
  console.error(`This failed: ${command}`);
  console.error(`This is Node ${process.version}. The tools need ${engines.node}.`);
  process.exit(1);
}

// Which native binaries are installed depends on the version of Node.
const wanted = process.version + readFileSync('pnpm-lock.yaml', 'utf8');
const stamp = 'node_modules/.installed';
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  const flags =
    '--frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false';
  run(`npx --yes ${packageManager} install ${flags}`, false);
  writeFileSync(stamp, wanted);
}

const [target = 'all'] = process.argv.slice(2);
if (target !== 'install') {
  const isForCommand = target === 'xtree' || target === 'commands';
  run(`turbo run ${TASKS[target] ?? target} --output-logs=errors-only`, isForCommand);
}
