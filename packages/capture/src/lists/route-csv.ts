import { problem } from '@proj/common';
import type { Monster } from '../chase.js';
import { CaptureError } from '../problem.js';
import type { RouteStop } from '../route/plan.js';
import { listedAppears } from '../time.js';
import { formatCell } from './csv-cell.js';

const HEADER = 'number,name,latitude,longitude,appears,exists,arrival,caught,verdict';

/**
 * Writes a route as CSV, as safe for a spreadsheet as that of `formatRankingCsv`. It holds the
 * monsters too, so `parseMonsterList` can read it.
 *
 * @param route - The stops that `planRoute` gave.
 * @param monsters - The list that it was given.
 * @returns A header and a line for each stop, with no line end after the last.
 * @throws A `CaptureError` if a stop's monster is not in the list.
 *
 * @example
 * ```ts
 * import { planRoute } from '@proj/capture';
 * import { formatRouteCsv } from '@proj/capture/lists';
 *
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const monsters = [{ name: 'Moss', latitude: 5, longitude: 7, appears: 1335, exists: 25 }];
 * const [, line] = formatRouteCsv(planRoute(player, monsters).route, monsters).split('\n');
 * console.log(line); // => 1,Moss,5,7,1335,25,1351.1,1351.1,definitely
 * ```
 */
export function formatRouteCsv(route: readonly RouteStop[], monsters: readonly Monster[]): string {
  const lines = route.map(({ number, name, arrival, caught, verdict }, index) => {
    const monster = number >= 1 ? monsters.at(number - 1) : undefined;
    if (!monster) {
      const reason = `the list has no monster ${number}`;
      throw new CaptureError(problem('out-of-range', reason, ['route', index, 'number']));
    }
    const { latitude, longitude, exists } = monster;
    const appears = listedAppears(monster.appears);
    return [number, name, latitude, longitude, appears, exists, arrival, caught, verdict]
      .map(formatCell).join();
  });
  return [HEADER, ...lines].join('\n');
}
