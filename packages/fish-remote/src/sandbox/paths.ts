import { realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';

/** Whether an absolute path is a folder itself, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The absolute path with its links followed, if there is anything there. */
export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(resolve(path));
  } catch {
    return undefined;
  }
}

/** Leaves out each path that lies within another. */
export function outermost(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.filter((path) =>
    !distinct.some((other) => other !== path && isWithin(path, other))
  );
}
