import { escapeControls } from '@proj/common';
import { type Command, Option } from 'commander';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord, writeNewFiles } from '@proj/common/node';
import { cannot } from '../../io/exit.js';
import { print, tell } from '../../io/output.js';
import { examples } from '../../io/program.js';
import { TEMPLATES } from './templates.js';

type Language = keyof typeof TEMPLATES;

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Write a small working player, and print the command that plays it.')
    .argument('<dir>', 'the folder to write it in')
    .addOption(
      new Option('--language <name>', 'what to write it in').choices(Object.keys(TEMPLATES))
        .default('js'),
    )
    .addHelpText('after', examples('penguins init my-bot --language python'))
    .action((folder: string, { language }: { language: Language }) => {
      const files = Object.entries(TEMPLATES[language]).map(([name, text]) =>
        [join(folder, name), text] as const
      );
      const names = files.map(([path]) => path).join(' and ');
      try {
        mkdirSync(folder, { recursive: true });
        writeNewFiles(files);
      } catch (error) {
        throw cannot(`write ${names}`, error);
      }
      tell(escapeControls(`Wrote ${names}. To play it:`));
      print(escapeControls(commandToPlay(folder, language)));
    });
}

function commandToPlay(folder: string, language: Language): string {
  const player = language === 'python'
    ? `cmd:python3 ${shellWord(join(folder, 'bot.py'))}`
    : `js:${join(folder, 'bot.mjs')}`;
  const play = `penguins arena ${shellWord(player)} random --games 10`;
  return language === 'ts' ? `npx -y -p typescript tsc -p ${shellWord(folder)} && ${play}` : play;
}
