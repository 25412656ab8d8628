import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_READMES, PAGES } from './pages.js';

function anchorsOf(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

function linksOf(page) {
  return [...readFileSync(page, 'utf8').matchAll(/\]\(([^)\s]+)\)|src="([^"]+)"/g)]
    .map(([, link, image]) => link ?? image);
}

test.each(PAGES)('every link of %s leads somewhere', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !/^https?:/.test(link)
      && !(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)));
  });
  expect(broken).toEqual([]);
});

test.each(PACKAGE_READMES)('%s links to no file, which a registry would not have', (page) => {
  expect(linksOf(page).filter((link) => !/^(https?:|#)/.test(link))).toEqual([]);
});
