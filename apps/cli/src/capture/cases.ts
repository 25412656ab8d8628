import { consoleCases } from '@proj/capture/check';
import { escapeControls } from '@proj/common';
import { writeNewFiles } from '@proj/common/node';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cannot, CommandError } from '../io/exit.js';
import { tell } from '../io/output.js';

export interface CaseFlags {
  readonly cases: number;
  readonly seed: number;
}

export function writeCases({ out, ...options }: CaseFlags & { readonly out: string }): void {
  const files = consoleCases(options).flatMap((
    { input, output },
    index,
  ) => [
    [join(out, `${index + 1}-in.txt`), input] as const,
    [join(out, `${index + 1}-out.txt`), output] as const,
  ]);
  const [taken] = files.find(([path]) => existsSync(path)) ?? [];
  if (taken !== undefined) throw new CommandError(`${taken} exists; name another folder`);
  try {
    mkdirSync(out, { recursive: true });
    writeNewFiles(files);
  } catch (error) {
    throw cannot(`write test pairs in ${out}`, error);
  }
  tell(escapeControls(`Wrote ${files.length / 2} pairs in ${out}`));
}
