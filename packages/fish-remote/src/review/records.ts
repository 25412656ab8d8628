import { raise } from '@proj/common/fish';
import { parseRecord } from '@proj/fish-core';
import type { SourcedRecord } from '@proj/fish-strategy/engine';
import { readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SETTINGS_EXTENSION } from '../series/settings.js';

export interface RecordFile {
  readonly path: string;
  /** Nobody named it, and it is not named as we name records. It may be a report, for one. */
  readonly mayBeOther: boolean;
}

const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** These files, and the JSON files in these folders with 2 before 10. Each is listed once. */
export function listRecordFiles(paths: readonly string[]): RecordFile[] {
  const files = new Map<string, RecordFile>();
  for (const file of paths.flatMap(filesAt)) {
    const key = resolve(file.path);
    if (files.get(key)?.mayBeOther !== false) files.set(key, file);
  }
  return [...files.values()];
}

function filesAt(path: string): RecordFile[] {
  // `DIR/*` brings the settings along.
  if (path.endsWith(SETTINGS_EXTENSION)) return [];
  if (!statOf(path)?.isDirectory()) return [{ path, mayBeOther: false }];
  // Hidden files include the `._game-1.json` that macOS adds to archives.
  return readdirSync(path).filter((name) => /^[^.].*\.json$/is.test(name)).sort(naturalOrder)
    .map((name) => ({ path: join(path, name), mayBeOther: !/game-\d/i.test(name) }));
}

/** The record in a file, or nothing if the file may be something else and is. Throws for a bad one. */
export function readRecordFile(
  { path, mayBeOther }: RecordFile,
  read: (file: string) => unknown,
): SourcedRecord | undefined {
  // With `> DIR/review.json`, our own answer is there already, and empty.
  if (mayBeOther && !hasContent(path)) return undefined;
  const value = read(path);
  if (mayBeOther && !(value instanceof Object && 'events' in value)) return undefined;
  const parsed = parseRecord(value);
  if (parsed.ok) return { source: path, record: parsed.value };
  return raise(parsed.error.code, `${path}: ${parsed.error.message}`);
}

function hasContent(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && stats.isFile() && stats.size > 0;
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}
