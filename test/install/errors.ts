import assert from 'node:assert/strict';
import type { entries } from './entries.js';

/** Every entry point, as `import` or as `require` loads it. */
type Build = typeof entries;

const monster = { latitude: 0, longitude: 0, appears: 0, exists: 0 };
const player = { id: 0, noticed: 0, latitude: 0, longitude: 0, speed: 0 };

/** Checks that `instanceof` knows an error, whichever build and entry point it comes from. */
export function checkErrors(builds: readonly Build[]): void {
  for (const thrower of builds) {
    for (const catcher of builds) checkPair(thrower, catcher);
  }
}

function checkPair(thrower: Build, catcher: Build): void {
  const { CaptureError } = catcher['@proj/capture'];
  assert.throws(() => thrower['@proj/capture'].assess({ monster, player }), CaptureError);

  const { FishError } = catcher['@proj/fish-core'];
  assert.throws(() => thrower['@proj/fish-core'].newGame([[1]], 9), FishError);
  assert.throws(
    () => thrower['@proj/fish-core/arbitraries'].arbitraryXtreeInput({ maxTiles: -1 }),
    FishError,
  );
  assert.throws(() => thrower['@proj/fish-strategy'].standardStrategy({ depth: 0 }), FishError);

  const { SlideError } = catcher['@proj/slide-geometry'];
  assert.throws(() => thrower['@proj/slide-geometry/campaign'].campaignLevel(0), SlideError);
  assert.throws(
    () => thrower['@proj/slide-geometry/generator'].generateLevel({ seed: 1, rods: 0 }),
    SlideError,
  );

  const forfeit = new thrower['@proj/fish-referee'].Forfeit('timeout', 'too slow');
  assert(forfeit instanceof catcher['@proj/fish-referee'].Forfeit);

  for (const other of [CaptureError, FishError, SlideError]) assert(!(forfeit instanceof other));
}
