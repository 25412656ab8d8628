import { PenguinIcon, StillBoard } from '@proj/board-view';
import { COLORS } from '@proj/fish-core';
import { type Game, resultOf, turnOf } from '@proj/fish-referee';
import { classes } from '@proj/ui';
import type { ComponentChildren, VNode } from 'preact';

interface GameCardProps {
  readonly title: string;
  readonly game: Game;
  readonly note?: string;
  readonly children?: ComponentChildren;
}

export function GameCard({ title, game, note, children }: GameCardProps): VNode {
  const { ranking, winners, eliminated } = resultOf(game);
  const mover = turnOf(game)?.color;
  const names = game.record.players;
  return (
    <section class='card game' aria-label={title}>
      <div class='row spread'>
        <h2>{title}</h2>
        <p class='small muted'>{note}</p>
      </div>
      <StillBoard state={game.state} />
      <ol class='seats' aria-label='Scores'>
        {COLORS.slice(0, names.length).map((color, seat) => (
          <li
            key={color}
            class={classes('', { mover: color === mover, winner: winners.includes(color) })}
          >
            <PenguinIcon color={color} />
            <bdi class='name' title={names[seat]}>{names[seat]}</bdi>
            {winners.includes(color) && <span class='small'>wins</span>}
            <strong>{ranking.find((own) => own.color === color)?.score ?? 'out'}</strong>
          </li>
        ))}
      </ol>
      {eliminated.map(({ color, message }) => (
        <p key={color} class='small fault' title={message}>
          <bdi>{names[COLORS.indexOf(color)]}</bdi> is out: {message}
        </p>
      ))}
      {children}
    </section>
  );
}
