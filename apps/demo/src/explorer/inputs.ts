import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { Drafts } from '../storage/drafts.js';
import { workers } from './workers.js';
import { EXAMPLES, FIRST_EXAMPLE } from './examples.js';
import { InputSummary } from './summary.js';

/** The text as it was typed, valid or not. */
export const inputs = new Drafts<string>({
  key: 'explorer-input',
  title: 'input',
  version: 1,
  schema: v.string(),
  first: () => FIRST_EXAMPLE.text,
  contentOf: (text) => text,
  isUntouched: (text) => text.trim() === '' || EXAMPLES.some((example) => example.text === text),
});

/** The editor would change the line ends too, and then offsets into the text would be wrong. */
const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const sharing: Sharing<string> = {
  Summary: InputSummary,
  toFile: (text) => ({ name: 'input.json', text }),
  fromFile: (text) => Promise.resolve(withPlainLineEnds(text)),
  links: {
    make: (text, page) => workers.run((jobs) => jobs.makeLink(text, page)),
    open: (link) => workers.run((jobs) => jobs.readLink(link)).then(withPlainLineEnds),
  },
};
