import { attempt, raise, unwrap } from '@proj/common/fish';
import { LinkCodec } from '@proj/common/link-codec';
import { type GameRecord, parseRecord, type Result } from '@proj/fish-core';

const codec = new LinkCodec('fish', raise);

/**
 * Makes a link that holds a whole game, and needs no server.
 *
 * @param record - The game to share. It may be unfinished.
 * @param page - The address of the page that is to open the link. Any `#` part is replaced.
 * @returns `PAGE#/fish/shared/1/DATA`, or without a page, only the part from the `#`.
 * @throws `FishError` if the record is invalid, or with `past-limit` if it is over 16 MiB.
 * @example
 * ```ts
 * import { classicBoard } from '@proj/fish-core';
 * import { startGame } from '@proj/fish-referee';
 * import { makeGameLink, parseGameLink } from '@proj/fish-referee/links';
 *
 * const { record } = startGame({ players: ['ann', 'bo'], board: classicBoard(1) });
 * const parsed = parseGameLink(makeGameLink(record, 'https://example.com/'));
 * if (parsed.ok) console.log(parsed.value.players); // => [ 'ann', 'bo' ]
 * ```
 */
export function makeGameLink(record: GameRecord, page = ''): string {
  return codec.linkTo(JSON.stringify(unwrap(parseRecord(record))), page);
}

/**
 * Reads the game in a link from `makeGameLink`. It never throws.
 *
 * @param link - A whole URL as text, or its part from the `#`, with or without that sign.
 * @returns The record, or a problem: `wrong-shape` for a damaged link, `newer-format`, `past-limit`,
 * or whatever `parseRecord` finds.
 */
export function parseGameLink(link: unknown): Result<GameRecord> {
  return attempt(() => unwrap(parseRecord(codec.valueIn(link))));
}
