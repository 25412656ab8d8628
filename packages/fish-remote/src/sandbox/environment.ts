import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { raise } from '@proj/common/fish';
import { searchPath, toolHomes } from './toolchains.js';

/** Which version of a tool is meant, and what Windows needs in order to start one. */
const TOOL_SETTINGS = ['PYENV_VERSION', 'RBENV_VERSION', 'RUSTUP_TOOLCHAIN', 'PATHEXT', 'COMSPEC'];

/** The variables that name the certificates to trust. */
const CERTIFICATES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'PIP_CERT',
];

/** The variables that name a proxy or a mirror. */
const ADDRESSES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'PIP_INDEX_URL', 'GOPROXY']
  .flatMap((name) => [name, name.toLowerCase()]);

/** Where npm gets packages from, and the headers that native ones are built with. */
const NPM_SETTINGS = ['registry', 'proxy', 'https-proxy', 'cafile', 'nodedir'];

export const USER = 'sandbox';

type Variables = Record<string, string>;

/** What every program is given, but for its own folders. `wanted` are `NAME` or `NAME=value`. */
export function minimalEnvironment(wanted: readonly string[]): Variables {
  return {
    PATH: searchPath().join(delimiter),
    LANG: process.env.LANG ?? 'C.UTF-8',
    TERM: 'dumb',
    USER,
    LOGNAME: USER,
    ...toolHomes(),
    ...inherited(TOOL_SETTINGS),
    ...Object.fromEntries(wanted.map(readVariable)),
  };
}

/** What a download needs on this network. An address is left out if it holds a password. */
export function networkEnvironment(): Variables {
  const settings = { ...npmSettings(), ...inherited([...CERTIFICATES, ...ADDRESSES]) };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => !/\/\/.*@/.test(value)));
}

/** The files that a download needs, which may lie outside the system's folders. */
export function networkPaths(): string[] {
  return ['/etc/resolv.conf', ...Object.values(networkEnvironment()).filter(isAbsolute)];
}

/** The user's `.npmrc` is never shown, since it holds tokens too. */
function npmSettings(): Variables {
  const file = join(homedir(), '.npmrc');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return Object.fromEntries(NPM_SETTINGS.flatMap((key) => {
    const name = `npm_config_${key.replace('-', '_')}`;
    const value = process.env[name] ?? process.env[name.toUpperCase()]
      ?? new RegExp(`^${key} *= *"?([^\\s"]+)`, 'm').exec(text)?.[1];
    return value === undefined ? [] : [[name, value]];
  }));
}

export function ownFolders(home: string, temporary: string): Variables {
  const onWindows = { USERPROFILE: home, TEMP: temporary, TMP: temporary };
  return { HOME: home, TMPDIR: temporary, ...(process.platform === 'win32' && onWindows) };
}

function inherited(names: readonly string[]): Variables {
  return Object.fromEntries(names.filter((name) => process.env[name]).map(readVariable));
}

function readVariable(text: string): [name: string, value: string] {
  const [name = '', ...rest] = text.split('=');
  const value = rest.length > 0 ? rest.join('=') : process.env[name];
  return [name, value ?? raise('out-of-range', `${name} is not set in the environment`, ['env'])];
}
