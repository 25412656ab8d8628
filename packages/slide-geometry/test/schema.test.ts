import Ajv from 'ajv';
import { expect, test } from 'vitest';
import sample from '../fixtures/junction-and-relay.json';
import schema from '../level.schema.json';
import { campaignLevel, circuitLevel } from '../src/campaign.js';
import { findUnknownKeys, parseLevel } from '../src/index.js';

const fits = new Ajv().compile(schema);

test('the JSON Schema takes every part of both formats', () => {
  const named = { $schema: 'level.schema.json', ...sample };
  expect([named, campaignLevel(30), circuitLevel(30)].map((level) => fits(level))).toEqual([
    true,
    true,
    true,
  ]);
  expect(findUnknownKeys(named)).toEqual([]);
});

test.each([
  { format: 1 },
  { format: 3 },
  { rods: [{ id: 'r', stop: [0, 0.5], tip: [1, 1] }] },
  { junctions: [{ id: 'j1', at: [9, 15], arms: ['up'] }] },
  { relays: [{ id: 'w1', at: [4, 15] }] },
])('it refuses %j, as parseLevel does', (change) => {
  expect([fits({ ...sample, ...change }), parseLevel({ ...sample, ...change }).ok]).toEqual([
    false,
    false,
  ]);
});
