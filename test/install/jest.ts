// Run by Jest with no configuration once it is compiled, and by ts-jest as it is.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { entries } from './entries';

test.each(Object.entries(entries))('%s loads', (_, entry) => {
  expect(Object.keys(entry).filter((name) => name !== 'default')).not.toHaveLength(0);
});

test.each(readdirSync(join(__dirname, 'scenarios')))('%s', async (file) => {
  const scenario = await import(`./scenarios/${file}`);
  await scenario.default();
}, 120_000);
