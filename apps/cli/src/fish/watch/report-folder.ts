import type { Report } from '@proj/board-view/feed';
import type { GameRecord } from '@proj/fish-referee';
import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@proj/common/node';
import { cannot, CommandError } from '../../io/exit.js';
import { tellUnwritten } from '../errors.js';
import { ASSET_FOLDER, ASSETS, PAGE, viewerFile } from './viewer.js';

const OUR_MARK = '<meta name="generator" content="penguins league">';
const EMPTY_REPORT = '>null</script>';

/** The static report of `--out`. It replaces an earlier report, and nothing else. */
export class ReportFolder {
  private isStarted = false;

  /** Checks the folder now, so that no game is played for nothing. */
  constructor(private readonly path: string, private readonly empty: () => Report) {
    const page = join(path, PAGE);
    let isFree: boolean;
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
      isFree = existsSync(page)
        ? readFileSync(page, 'utf8').includes(OUR_MARK)
        : !existsSync(join(path, ASSET_FOLDER));
    } catch (error) {
      throw cannot(`write a report in ${path}`, error);
    }
    if (isFree) return;
    throw new CommandError(
      `${path} has an ${PAGE} or a ${ASSET_FOLDER} folder that is not a league's`,
    );
  }

  /** Each game is written as it ends, so that none is held in memory. */
  addGame(number: number, record: GameRecord): void {
    // An earlier page would list the old games and replay the new ones.
    if (!this.isStarted) this.writePage(this.empty());
    this.write(join(ASSET_FOLDER, `game-${number}.js`), `onReplay(${number}, ${inert(record)});\n`);
  }

  writePage(report: Report): void {
    this.isStarted = true;
    this.write(PAGE, viewerFile(PAGE).replace(EMPTY_REPORT, () => `>${inert(report)}</script>`));
    for (const name of Object.keys(ASSETS)) this.write(join(ASSET_FOLDER, name), viewerFile(name));
  }

  private write(name: string, text: string): void {
    const file = join(this.path, name);
    try {
      mkdirSync(dirname(file), { recursive: true });
      replaceFile(file, text);
    } catch (error) {
      tellUnwritten(file, error);
    }
  }
}

/** JSON in which no name can end a script element. */
function inert(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
