import { type Cell, parsePlayer, type Problem, RANGES, type Verdict } from '@proj/capture';
import { Button, Screen, Select, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RecentDialog } from '../../sharing/recent-dialog.js';
import { UndoButtons } from '../../sharing/undo-buttons.js';
import { WorkButtons } from '../../sharing/work-buttons.js';
import { cellOf, Fields, type Piece, typedCell, type TypedValues } from '../fields.js';
import { PlacingButtons } from '../placing.js';
import { GOALS } from '../verdict.js';
import { AddDialog, PasteDialog } from './dialogs.js';
import { lists, sharing } from './lists.js';
import { OtherDays } from './other-days.js';
import { Ranking } from './ranking.js';
import { RouteLegend, RouteMap } from './route-map.js';
import { playerListing, players } from './settings.js';
import { Timeline } from './timeline.js';
import { usePlan } from './use-plan.js';
import './route.css';

function changePlayer(values: TypedValues): void {
  players.edit({ ...players.current, player: { ...players.current.player, ...values } });
}

export function RouteView(): VNode {
  useObserved(lists);
  useObserved(players);
  const rows = lists.current;
  const settings = players.current;
  const [placing, setPlacing] = useState<Piece>('monster');
  const [dialog, setDialog] = useState<Cell | 'paste' | 'players'>();

  const player = useMemo(() => parsePlayer(settings.player), [settings.player]);
  const question = useMemo(
    () => player.ok ? { player: player.value, rows, goal: settings.goal } : undefined,
    [player, rows, settings.goal],
  );
  const { answer, isStale, message } = usePlan(question);

  const showing = (shown?: typeof dialog) => (): void => setDialog(shown);

  const toolbar = (
    <>
      <PlacingButtons
        labels={{ player: 'Place player', monster: 'Add monster' }}
        chosen={placing}
        onChoose={setPlacing}
      />
      <Button label='Paste' icon='paste' onPress={showing('paste')} />
      <WorkButtons drafts={lists} sharing={sharing} />
    </>
  );

  const aside = (
    <>
      <PlayerForm problems={player.ok ? [] : player.errors} onRecent={showing('players')} />
      <div class='stack'>
        {answer && answer.rows.length > 0 && (
          <div class='stack' aria-busy={isStale}>
            <OtherDays answer={answer} />
            <Timeline answer={answer} />
            <Ranking answer={answer} />
          </div>
        )}
        <ListButtons />
      </div>
    </>
  );

  return (
    <Screen
      title='Plan a route'
      link={{ label: 'One chase', href: '#/capture' }}
      toolbar={toolbar}
      message={message}
      aside={aside}
    >
      <RouteMap
        start={cellOf(settings.player)}
        rows={rows}
        answer={answer?.rows === rows ? answer : undefined}
        onPick={(cell) => {
          if (placing === 'player') changePlayer(typedCell(cell));
          else setDialog(cell);
        }}
      />
      <RouteLegend />
      {dialog === 'paste' && <PasteDialog onClose={showing()} />}
      {dialog === 'players' && (
        <RecentDialog drafts={players} listing={playerListing} onClose={showing()} />
      )}
      {typeof dialog === 'object' && (
        <AddDialog
          cell={dialog}
          appears={question?.player.noticed ?? RANGES.appears.min}
          onClose={showing()}
        />
      )}
    </Screen>
  );
}

interface PlayerFormProps {
  readonly problems: readonly Problem[];
  readonly onRecent: () => void;
}

function PlayerForm({ problems, onRecent }: PlayerFormProps): VNode {
  const { player, goal } = players.current;
  return (
    <div class='card chase-form'>
      <Fields piece='player' typed={player} problems={problems} onChange={changePlayer} />
      <Select<Verdict>
        label='Chase only what gets at least'
        options={Object.fromEntries(GOALS.map((each) => [each, each]))}
        value={goal}
        onChange={(next) => players.edit({ ...players.current, goal: next })}
      />
      <Button label='Recent players' icon='clock' onPress={onRecent} />
    </div>
  );
}

function ListButtons(): VNode {
  return (
    <div class='row list-buttons'>
      <UndoButtons history={lists} />
      <Button
        label='Clear the list'
        icon='bin'
        isDisabled={lists.current.length === 0}
        onPress={() => {
          lists.keep();
          lists.edit([]);
        }}
      />
    </div>
  );
}
