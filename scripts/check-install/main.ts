// Installs the project as users would, into empty folders outside the checkout, and tries it there.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkCommands } from './commands.js';
import { checkDeclarations } from './declarations.js';
import { checkPrograms, JEST_PACKAGES } from './programs.js';
import { installFromGit, installTarballs } from './projects.js';
import { lintTarball, packAll, type Tarball } from './tarballs.js';

const scratch = mkdtempSync(join(tmpdir(), 'proj-install-'));

async function step(name: string, check: () => Promise<void>): Promise<void> {
  try {
    await check();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.error(`FAILED  ${name}\n${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}

async function checkTarballs(tarballs: readonly Tarball[]): Promise<void> {
  const libraries = tarballs.filter(({ entries }) => entries.length > 0);
  const pure = libraries.filter(({ needsNode }) => !needsNode);

  await step('publint and arethetypeswrong', async () => {
    for (const tarball of tarballs) await lintTarball(tarball);
  });
  // Jest brings Node's types along, so the declarations are checked in projects without it.
  for (const [name, chosen] of Object.entries({ pure, all: libraries })) {
    await step(`the declarations of ${name} libraries, under each module resolution`, async () => {
      await checkDeclarations(await installTarballs(join(scratch, name), chosen), chosen);
    });
  }
  await step('the commands, and programs under Node, Jest and ts-jest', async () => {
    const project = await installTarballs(join(scratch, 'programs'), tarballs, JEST_PACKAGES);
    await checkCommands(project);
    await checkPrograms(project, libraries);
  });
}

try {
  const tarballs = await packAll(join(scratch, 'tarballs'));
  await Promise.all([
    checkTarballs(tarballs),
    step('the commands of the last commit, installed from git', async () => {
      await checkCommands(await installFromGit(join(scratch, 'git')));
    }),
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
