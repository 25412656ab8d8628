import { Button } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OpenButton } from '../sharing/open-button.js';
import { addressOf } from '../shell/route.js';
import { levelDrafts } from './drafts.js';
import { linkToFile } from './levels.js';
import type { Puzzle } from './puzzle.js';
import { isSoundOn, switchSound } from './sound.js';

interface PlayToolbarProps {
  readonly puzzle: Puzzle | undefined;
  /** Whether the level is the editor's, being tried. */
  readonly isTrial: boolean;
  readonly onDialog: (name: 'levels' | 'share') => void;
}

export function PlayToolbar({ puzzle, isTrial, onDialog }: PlayToolbarProps): VNode {
  const [hasSound, setHasSound] = useState(isSoundOn);
  const isPlaying = puzzle?.play.status === 'playing';
  const open = async (text: string): Promise<void> => {
    const link = await linkToFile(text);
    if (link === location.hash) puzzle?.restart();
    location.assign(link);
  };
  const share = (): void => {
    if (isTrial) levelDrafts().keep();
    onDialog('share');
  };
  const edit = (): void => {
    if (puzzle && !isTrial) levelDrafts().replace(puzzle.level, { isTemplate: !!puzzle.numbered });
    location.assign(addressOf('slide', 'edit'));
  };
  const toggle = (): void => {
    switchSound(!hasSound);
    setHasSound(!hasSound);
  };
  return (
    <>
      <Button
        label='Hint'
        icon='bulb'
        isDisabled={!isPlaying}
        onPress={() => puzzle?.askForHint()}
      />
      <Button
        label='Restart'
        icon='restart'
        isDisabled={!puzzle}
        onPress={() => puzzle?.restart()}
      />
      <Button label='Levels' icon='grid' onPress={() => onDialog('levels')} />
      <OpenButton onOpen={open} />
      <Button label='Share' icon='share' isDisabled={!puzzle} onPress={share} />
      <Button label='Edit' icon='pencil' onPress={edit} />
      <Button
        label={hasSound ? 'Mute' : 'Sound'}
        icon={hasSound ? 'mute' : 'sound'}
        onPress={toggle}
      />
    </>
  );
}
