import { PenguinIcon } from '@proj/board-view';
import { type Color, COLORS, reachableFrom } from '@proj/fish-core';
import { type Game, resultOf, turnOf } from '@proj/fish-referee';
import { classes } from '@proj/ui';
import type { VNode } from 'preact';
import { capitalised } from './messages.js';
import { titleOf } from './seats.js';

export function Scoreboard({ game }: { readonly game: Game }): VNode {
  const { state, record } = game;
  const { ranking, winners } = resultOf(game);
  const turn = turnOf(game);

  const standingOf = (color: Color): string => {
    const player = state.players.find((known) => known.color === color);
    if (!player) return 'out';
    if (!turn) return winners.includes(color) ? 'wins' : '';
    if (
      turn.kind !== 'place'
      && player.places.every((place) => reachableFrom(state, place).length === 0)
    ) return 'stuck';
    return turn.color === color ? 'to play' : '';
  };

  return (
    <ol class='above-stage scoreboard' aria-label='Scores'>
      {COLORS.slice(0, record.players.length).map((color, seat) => (
        <li
          key={color}
          class={classes('card', {
            active: turn?.color === color,
            winner: winners.includes(color),
          })}
        >
          <PenguinIcon color={color} />
          <div>
            <strong>{capitalised(color)}</strong> <span class='standing'>{standingOf(color)}</span>
            <p class='small muted'>{titleOf(record.players[seat] ?? '')}</p>
          </div>
          <p class='score'>
            {ranking.find((standing) => standing.color === color)?.score ?? '–'}
            <span class='unseen'> fish</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
