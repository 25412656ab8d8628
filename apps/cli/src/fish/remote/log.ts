import { escapeControls } from '@proj/common';
import type { ProtocolMessage } from '@proj/fish-remote';
import { Option } from 'commander';
import { appendFileSync, openSync } from 'node:fs';
import { cannot } from '../../io/exit.js';
import { tellUnwritten } from '../errors.js';

export interface Speaker {
  /** From 1. */
  readonly game?: number;
  readonly player: string;
}

export type Log = (
  speaker: Speaker,
  message: ProtocolMessage | { readonly from: 'stderr'; readonly text: string },
) => void;

export function logOption(): Option {
  return new Option('--log <file>', 'add every message to this file, one JSON value to a line');
}

/** Each line is written at once, so that a kill loses none. */
export function openLog(file: string | undefined): Log | undefined {
  if (file === undefined) return undefined;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'a');
  } catch (error) {
    throw cannot(`write ${file}`, error);
  }
  return (speaker, message) => {
    if (descriptor === undefined) return;
    const line = JSON.stringify({ time: new Date().toISOString(), ...speaker, ...message });
    try {
      appendFileSync(descriptor, `${escapeControls(line)}\n`);
    } catch (error) {
      descriptor = undefined;
      tellUnwritten(file, error);
    }
  };
}
