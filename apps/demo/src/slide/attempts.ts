// The clicks made in unfinished levels, so that each is found as it was left.
import { type Level, parseScript, type Script, toLevelFile } from '@proj/slide-geometry';
import * as v from 'valibot';
import { Stored } from '../storage/stored.js';

const stored = new Stored({
  key: 'slide-attempts',
  title: 'list of unfinished levels',
  version: 1,
  schema: v.object({ attempts: v.array(v.object({ level: v.string(), clicks: v.unknown() })) }),
});

/** It comes from the level's content, because a later version may make another level for a number. */
function fingerprintOf(level: Level): string {
  // FNV-1a
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(toLevelFile(level)))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function savedClicks(level: Level): Script {
  const fingerprint = fingerprintOf(level);
  const attempt = stored.read()?.attempts.find((known) => known.level === fingerprint);
  const script = parseScript(attempt?.clicks, level);
  return script.ok ? script.value : [];
}

export function saveClicks(level: Level, clicks: Script): void {
  const fingerprint = fingerprintOf(level);
  const others = stored.read()?.attempts.filter((known) => known.level !== fingerprint) ?? [];
  const own = clicks.length > 0 ? [{ level: fingerprint, clicks }] : [];
  stored.write({ attempts: [...own, ...others] });
}
