// Writes a report of each library entry's API, so that a change to it shows in the diff. With
// --check it writes nothing, and fails if a report is out of date. Every export needs a comment.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { libraryEntries, ROOT } from './workspace.js';

const isCheck = process.argv.includes('--check');
const unreported = { default: { logLevel: ExtractorLogLevel.None } };

for (const { specifier, folder, types } of libraryEntries()) {
  const reportFolder = join(folder, 'api');
  mkdirSync(reportFolder, { recursive: true });
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          extends: join(folder, 'tsconfig.json'),
          compilerOptions: { customConditions: [] },
          include: [types],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: basename(types, '.d.ts'),
        reportFolder,
        reportTempFolder: join(ROOT, 'node_modules', '.cache', 'api', basename(folder)),
      },
      messages: { extractorMessageReporting: unreported, tsdocMessageReporting: unreported },
    },
  });
  const { succeeded, apiReportChanged } = Extractor.invoke(config, {
    localBuild: !isCheck,
    messageCallback: (message) => {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (apiReportChanged) {
    console.log(
      `The API of ${specifier} ${
        isCheck ? 'differs from its report: run "npm run api".' : 'has changed.'
      }`,
    );
  }
  const report = readFileSync(join(reportFolder, `${basename(types, '.d.ts')}.api.md`), 'utf8');
  const isDocumented = !report.includes('(undocumented)');
  if (!isDocumented) console.log(`Something in ${specifier} has no comment: see its report.`);
  if (!succeeded || !isDocumented) process.exitCode = 1;
}
