export { type ClientOutcome, playRemotely } from './client.js';
export { connect, type ConnectOptions } from './connect.js';
export type { Streams } from './connection.js';
export { type AcceptOptions, acceptPlayer, type RemotePlayer } from './remote-player.js';
export { signUp, type SignUpNotice, type SignUpOptions } from './sign-up.js';
