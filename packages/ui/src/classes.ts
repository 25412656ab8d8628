/** A `class` attribute with the names that are switched on. */
export function classes(always: string, switches: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(switches).filter((name) => switches[name])].join(' ');
}
