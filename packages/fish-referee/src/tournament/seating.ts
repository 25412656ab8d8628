const FULL_TABLE = 4;

/** Cuts two or more players into games of four, but for the last. Five are three and two. */
export function seat<T>(players: readonly T[]): T[][] {
  const tables: T[][] = [];
  for (let start = 0; start < players.length;) {
    const size = players.length - start === FULL_TABLE + 1 ? 3 : FULL_TABLE;
    tables.push(players.slice(start, start + size));
    start += size;
  }
  return tables;
}
