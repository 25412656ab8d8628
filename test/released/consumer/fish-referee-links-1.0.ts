import {
  makeGameLink,
  makeInputLink,
  parseGameLink,
  parseInputLink,
} from '@proj/fish-referee/links';
import { type Result } from '@proj/fish-core';
import { type GameRecord } from '@proj/fish-referee';
import assert from 'node:assert/strict';
import { board } from './positions.js';
import { has, valueOf } from './results.js';

// The released signatures.
makeGameLink satisfies (record: GameRecord, page?: string) => string;
makeInputLink satisfies (text: string, page?: string) => string;
parseGameLink satisfies (link: unknown) => Result<GameRecord>;
parseInputLink satisfies (link: unknown) => Result<string>;

// The released behaviour.
const record = {
  format: 1,
  players: ['ann', 'bo'],
  board: [...board, ...board],
  events: [{ kind: 'place', color: 'red', position: [0, 0] }],
} as const;
has(valueOf(parseGameLink(makeGameLink(record, 'https://example.org/'))), record);
assert.equal(valueOf(parseInputLink(makeInputLink('[1, unfinished'))), '[1, unfinished');
