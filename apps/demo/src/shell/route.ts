import { useHash } from '@proj/ui';

export interface ViewProps {
  /** What follows the view's name in the address. */
  readonly path: readonly string[];
}

/** The parts of the address. They follow a `#`, so that the host needs to know nothing of them. */
export function useRoute(): string[] {
  return useHash().slice(1).split('/').filter((part) => part !== '');
}

export function addressOf(...path: readonly (string | number)[]): string {
  return new URL(`#/${path.join('/')}`, location.href).href;
}

/** The only retry for a failed `import()`, because a browser remembers the failure until then. */
export function reload(): void {
  location.reload();
}
