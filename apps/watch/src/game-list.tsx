import type { ListedGame } from '@proj/board-view/feed';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface GameListProps {
  readonly names: readonly string[];
  readonly games: readonly ListedGame[];
  readonly shown: number;
}

const ANYONE = -1;
const PAGE = 100;

export function GameList({ names, games, shown }: GameListProps): VNode {
  const [wanted, setWanted] = useState([ANYONE, ANYONE]);
  const [length, setLength] = useState(PAGE);
  const found = games.filter(({ seating }) =>
    wanted.every((player) => player === ANYONE || seating.includes(player))
  );
  return (
    <section class='card stack' aria-label='Games'>
      <div class='filters'>
        {['Games of', 'Against'].map((label, side) => (
          <label key={label} class='field'>
            {label}
            <select
              value={wanted[side]}
              onChange={({ currentTarget }) =>
                setWanted(wanted.with(side, Number(currentTarget.value)))}
            >
              <option value={ANYONE}>anyone</option>
              {names.map((name, player) => <option key={player} value={player}>{name}</option>)}
            </select>
          </label>
        ))}
      </div>
      <ol class='game-list'>
        {found.slice(0, length).map(({ number, seating, scores }) => (
          <li key={number}>
            <a href={`#game-${number}`} aria-current={number === shown}>
              <span class='muted'>{number}</span>
              {seating.map((player, seat) => (
                <span key={seat} class='seat'>
                  <bdi class='name'>{names[player]}</bdi> <strong>{scores[seat] ?? 'out'}</strong>
                </span>
              ))}
            </a>
          </li>
        ))}
        {found.length === 0 && <li class='muted'>They played no game together.</li>}
        {found.length > length && (
          <li>
            <button type='button' class='button' onClick={() => setLength(2 * length)}>
              Show more
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}
