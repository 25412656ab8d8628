import { STRENGTHS } from '@proj/fish-strategy/engine';

export const PLAYER_HELP = `
PLAYER is one of:
  standard:N     zig-zag placement and maximin at depth N
  greedy         places on, and moves to, the richest tile that it can
  random[:SEED]  any legal choice
  engine:100ms   the engine, with any time for each turn
  engine:5000n   the engine, with so many nodes for each turn, which repeats exactly
  engine:NAME    the engine at a strength: ${STRENGTHS.join(', ')}
  js:FILE        a JavaScript module whose default export is a Strategy`;

export const RUN_PLAYER_HELP = `${PLAYER_HELP}
  cmd:COMMAND    any program that speaks the protocol on standard input and output
  NAME=PLAYER    any of these, under a name of your choice`;
