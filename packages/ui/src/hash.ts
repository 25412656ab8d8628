import { useEffect, useState } from 'preact/hooks';

/** The end of the address, from its `#`. */
export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => {
      setHash(location.hash);
    };
    addEventListener('hashchange', update);
    update();
    return () => {
      removeEventListener('hashchange', update);
    };
  }, []);
  return hash;
}
