import { boardSize, COLORS, fishAt, type State } from '@proj/fish-core';
import { type Game, resultOf, turnOf } from '@proj/fish-referee';
import type { ComponentChildren, VNode } from 'preact';
import { frameOf } from '../hex-board/layout.js';
import { Overlay } from '../hex-board/overlay.js';
import { PenguinIcon } from '../hex-board/penguin.js';
import { Tile } from '../hex-board/tile.js';
import { classes } from '../ui/classes.js';
import '../hex-board/board.css';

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

/** The page's board, whole and with nothing to pick. */
function StillBoard({ state }: { readonly state: State }): VNode {
  const patch = { top: 0, left: 0, ...boardSize(state.board) };
  const penguinAt = new Map(
    state.players.flatMap(({ color, places }) => places.map((at) => [at.join(), color])),
  );
  return (
    <div class='sea still' role='img' aria-label='Board'>
      <div inert>
        <svg viewBox={frameOf(patch).join(' ')}>
          {state.board.flatMap((tiles, row) =>
            tiles.map((_, column) => (
              <Tile
                key={`${row},${column}`}
                row={row}
                column={column}
                fish={fishAt(state.board, [row, column])}
                penguin={penguinAt.get(`${row},${column}`)}
                mark={undefined}
                isTabStop={false}
                hasCoordinates={false}
              />
            ))
          )}
          <Overlay state={state} arrows={[]} patch={patch} />
        </svg>
      </div>
    </div>
  );
}
