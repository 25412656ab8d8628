import { useState } from 'preact/hooks';
import { useListener } from './listener.js';

/** The end of the address, from its `#`. */
export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useListener('hashchange', () => setHash(location.hash));
  return hash;
}
