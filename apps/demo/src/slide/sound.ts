import type { PlayEvent } from '@proj/slide-geometry';
import * as v from 'valibot';
import { Stored } from '../storage/stored.js';

/** A note that glides between two pitches, in hertz, as it fades. Times are in seconds. */
type Note = readonly [
  wave: OscillatorType,
  from: number,
  to: number,
  length: number,
  delay?: number,
];

const VOLUME = 0.06;
const SILENT = 0.0001;

const TURN: readonly Note[] = [['triangle', 900, 600, 0.05]];
const CUT_OFF: readonly Note[] = [['triangle', 260, 220, 0.07]];
const SOUNDS: Partial<Record<PlayEvent['kind'], readonly Note[]>> = {
  turned: TURN,
  'junction-turned': TURN,
  'cut-off': CUT_OFF,
  'junction-cut-off': CUT_OFF,
  released: [['triangle', 700, 500, 0.04], ['sine', 420, 180, 0.45, 0.03]],
  collision: [['sawtooth', 130, 55, 0.3]],
  cleared: [['sine', 523, 523, 0.3], ['sine', 659, 659, 0.3, 0.1], ['sine', 784, 784, 0.5, 0.2]],
};

const stored = new Stored({
  key: 'slide-sound',
  title: 'choice of sound',
  version: 1,
  schema: v.object({ isOn: v.boolean() }),
});

/** It is made at the first click, because browsers allow no sound before one. */
let audio: AudioContext | undefined;

export function isSoundOn(): boolean {
  return stored.read()?.isOn ?? true;
}

export function switchSound(isOn: boolean): void {
  stored.write({ isOn });
}

export function playSounds(events: readonly PlayEvent[]): void {
  if (!isSoundOn()) return;
  for (const sound of new Set(events.map(({ kind }) => SOUNDS[kind]))) sound?.forEach(play);
}

function play([type, from, to, length, delay = 0]: Note): void {
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  // On iOS a call or a locked screen interrupts it. If it may not resume yet, the next note asks again.
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type });
  const envelope = new GainNode(audio);
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENT, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
