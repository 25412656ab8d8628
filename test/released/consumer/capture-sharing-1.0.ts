import {
  formatChaseFile,
  makeChaseLink,
  parseChaseFile,
  parseChaseLink,
} from '@proj/capture/sharing';
import { type Chase, type Result } from '@proj/capture';
import assert from 'node:assert/strict';
import { codeOf, has, valueOf } from './results.js';

// The released signatures.
formatChaseFile satisfies (chase: Chase) => string;
makeChaseLink satisfies (chase: Chase, page?: string) => string;
parseChaseFile satisfies (value: unknown) => Result<Chase>;
parseChaseLink satisfies (link: unknown) => Result<Chase>;

// The released behaviour.
const player = { latitude: 5, longitude: 6, noticed: 1340, speed: 90, id: 11_119_999 };
const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
const chase = { monster, player };
has(valueOf(parseChaseFile(JSON.parse(formatChaseFile(chase)))), chase);
has(valueOf(parseChaseLink(makeChaseLink(chase, 'https://example.org/'))), chase);
assert.equal(codeOf(parseChaseFile({ ...chase, format: 999 })), 'newer-format');
