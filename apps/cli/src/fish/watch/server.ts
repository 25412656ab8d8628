import type { Feed } from '@proj/board-view/feed';
import { Option } from 'commander';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { cannot } from '../../io/exit.js';
import { tell } from '../../io/output.js';
import { interruptible } from '../../io/signals.js';
import { parsePort } from '../remote/address.js';
import { ASSET_FOLDER, ASSETS, PAGE, viewerFile } from './viewer.js';

type Sources = { readonly [Name in keyof Feed]: () => Feed[Name] };

const HOST = '127.0.0.1';
/** Another name for this address would be some web site's, trying to read the page. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const MAX_CONNECTIONS = 100;
const FRAME_MILLISECONDS = 250;
/** News that is slow to work out is worked out less often, so that the games keep the processor. */
const REST_PER_WORK = 20;
const FAREWELL_MILLISECONDS = 1000;
/** How long to wait for a first browser once the games are over. No script should be held up long. */
const SECONDS_TO_OPEN = { atTerminal: 120, otherwise: 10 };

export function watchOption(): Option {
  return new Option(
    '--watch [port]',
    'show it live in a browser on this machine (default: a free port)',
  )
    .preset('0')
    .argParser(parsePort);
}

/**
 * Serves the viewer while `work` runs, if there is a port. Browsers get the last news after it. Work that
 * ends before anyone has opened the page waits a while for a browser.
 */
export async function whileWatched(
  port: number | undefined,
  sources: Sources,
  work: () => Promise<void>,
): Promise<void> {
  if (port === undefined) return work();
  const broadcast = new Broadcast(sources);
  const server = createServer((request, response) => {
    respond(request, response, broadcast);
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, HOST), 'listening').catch((error: unknown) => {
    throw cannot(`serve --watch on ${HOST}:${port}`, error);
  });
  // A connection that cannot be accepted is no reason to end the games.
  server.on('error', () => undefined);
  tell(`Watch at http://${HOST}:${(server.address() as AddressInfo).port}/`);

  const timer = setInterval(() => {
    broadcast.send();
  }, FRAME_MILLISECONDS);
  try {
    await work();
    if (!broadcast.wasSeen && sources.standings().status === 'finished') {
      await waitForViewer(broadcast);
    }
  } finally {
    clearInterval(timer);
    await Promise.race([broadcast.end(), sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
    server.close().closeAllConnections();
  }
}

async function waitForViewer(broadcast: Broadcast): Promise<void> {
  const seconds = SECONDS_TO_OPEN[process.stderr.isTTY ? 'atTerminal' : 'otherwise'];
  await interruptible(async (signal) => {
    tell(
      `The games are over. Waiting ${seconds} s for a browser to open the page; Ctrl-C ends it.`,
    );
    const timeUp = sleep(1000 * seconds, undefined, { signal }).catch(() => undefined);
    await Promise.race([once(broadcast, 'viewer'), timeUp]);
  });
}

function respond(
  { url = '', headers }: IncomingMessage,
  response: ServerResponse,
  broadcast: Broadcast,
): void {
  const begin = (type: string): ServerResponse =>
    response.writeHead(200, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
    });
  const [path] = url.split('?');
  const asset = Object.entries(ASSETS).find(([name]) => path === `/${ASSET_FOLDER}/${name}`);
  if (!OWN_HOST.test(headers.host ?? '')) response.writeHead(403).end();
  else if (path === '/') begin('text/html').end(viewerFile(PAGE));
  else if (path === '/feed') broadcast.add(begin('text/event-stream'));
  else if (asset) begin(asset[1]).end(viewerFile(asset[0]));
  else response.writeHead(404).end();
}

/** Server-sent events. A browser that is behind misses some, so nothing piles up and nobody waits. */
class Broadcast extends EventEmitter<{ viewer: [] }> {
  wasSeen = false;
  /** What each browser was last sent, by name. */
  private readonly viewers = new Map<ServerResponse, Map<string, string>>();
  private readonly latest = new Map<string, { readonly text: string; readonly until: number }>();

  constructor(private readonly sources: Sources) {
    super();
  }

  add(viewer: ServerResponse): void {
    this.viewers.set(viewer, new Map());
    viewer.on('close', () => this.viewers.delete(viewer));
    this.wasSeen = true;
    this.emit('viewer');
  }

  send(isLast = false): void {
    for (const [viewer, sent] of this.viewers) {
      if (viewer.writableNeedDrain && !isLast) continue;
      // The standings come second, because the viewer hangs up at the final ones.
      for (const name of ['games', 'standings'] as const) {
        const text = this.eventOf(name);
        if (text !== sent.get(name)) viewer.write(text);
        sent.set(name, text);
      }
    }
  }

  async end(): Promise<void> {
    this.latest.clear();
    this.send(true);
    await Promise.allSettled([...this.viewers.keys()].map((viewer) => once(viewer.end(), 'close')));
  }

  private eventOf(name: keyof Feed): string {
    const start = performance.now();
    const known = this.latest.get(name);
    if (known && start < known.until) return known.text;
    const text = `event: ${name}\ndata: ${JSON.stringify(this.sources[name]())}\n\n`;
    const rest = Math.max(FRAME_MILLISECONDS / 2, REST_PER_WORK * (performance.now() - start));
    this.latest.set(name, { text, until: start + rest });
    return text;
  }
}
