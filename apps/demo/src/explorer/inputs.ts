import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { Drafts } from '../storage/drafts.js';
import { Background } from '../ui/background.js';
import { EXAMPLES, FIRST_EXAMPLE } from './examples.js';
import type { Jobs } from './worker.js';

export const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

/** The text as it was typed, valid or not. */
export const inputs = new Drafts<string>({
  key: 'explorer-input',
  title: 'input',
  version: 1,
  schema: v.string(),
  first: () => FIRST_EXAMPLE.text,
  isUntouched: (text) => text.trim() === '' || EXAMPLES.some((example) => example.text === text),
});

/** The editor would change the line ends too, and then offsets into the text would be wrong. */
const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const sharing: Sharing<string> = {
  summarise: (text) => text.slice(0, 400).replace(/\s+/g, ' '),
  toFile: (text) => ({ name: 'input.json', text }),
  fromFile: (file) => background.run((jobs) => jobs.readFile(file)).then(withPlainLineEnds),
  links: {
    make: (text, page) => background.run((jobs) => jobs.makeLink(text, page)),
    open: (link) => background.run((jobs) => jobs.readLink(link)).then(withPlainLineEnds),
  },
};
