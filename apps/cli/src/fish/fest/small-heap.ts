import { setFlagsFromString } from 'node:v8';

/**
 * Starting a program copies this process's page tables, so each run costs more as our memory grows.
 * Left alone, V8 would fill 32 MB with young garbage, and let old garbage grow to four times the rest.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=50');
}
