import { escapeControls } from '@proj/common';
import { type Outcome, outcomeOf, type PlayEvent, playScript } from '@proj/slide-geometry';
import { drawInspectionSvg, drawSvg } from '@proj/slide-geometry/pictures';
import { type Command, InvalidArgumentError } from 'commander';
import { CommandError } from '../io/exit.js';
import { isStandardInput } from '../io/input.js';
import { print, printJson } from '../io/output.js';
import { examples } from '../io/program.js';
import { LEVEL_HELP, readLevel, readScript, SCRIPT_HELP } from './inputs.js';

interface RenderFlags {
  readonly script?: string;
  readonly at?: number;
  readonly labels: boolean;
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('Play a click script to the end, and say how it turned out.')
    .argument('<level>', LEVEL_HELP)
    .argument('[script]', `${SCRIPT_HELP}; standard input if "-" or left out`)
    .option('--json', 'print the outcome as JSON')
    .addHelpText(
      'after',
      examples(
        `echo '[{"at": 0, "click": "A"}]' | slide play 1`,
        'slide solve 5 --json | slide play 5',
      ),
    )
    .action(async (name: string, file: string | undefined, { json }: { json?: boolean }) => {
      requireOneStandardInput(name, file);
      const { level } = await readLevel(name);
      const { play, events } = playScript(level, await readScript(file, level));
      const outcome = outcomeOf(play);
      if (json) printJson(outcome);
      else {
        print([...events.flatMap(cutOffText), outcomeText(outcome)].map(escapeControls).join('\n'));
      }
    });
}

export function addRenderCommand(program: Command): void {
  program
    .command('render')
    .description('Print a level, or a moment of its play, as SVG. Problems are marked on it.')
    .argument('[level]', LEVEL_HELP)
    .option('--script <file>', `first play ${SCRIPT_HELP}`)
    .option('--at <seconds>', 'the moment to draw; the end of the script by default', parseMoment)
    .option('--no-labels', 'leave out the ids')
    .addHelpText(
      'after',
      examples('slide render 5 > level.svg', 'slide render 1 --script clicks.json --at 0.5'),
    )
    .action(async (name: string | undefined, flags: RenderFlags) => {
      if (flags.script !== undefined) requireOneStandardInput(name, flags.script);
      const { level } = await readLevel(name, (inspection) => {
        const { rods, buttons } = inspection.draft;
        if (rods.length + buttons.length > 0) print(drawInspectionSvg(inspection, flags));
      });
      const script = flags.script === undefined ? [] : await readScript(flags.script, level);
      print(drawSvg(playScript(level, script, flags.at).play, { labels: flags.labels }));
    });
}

function requireOneStandardInput(level: string | undefined, script: string | undefined): void {
  if (isStandardInput(level) && isStandardInput(script)) {
    throw new CommandError('the level and the script cannot both come from standard input');
  }
}

function parseMoment(text: string): number {
  if (/^\d{1,9}(\.\d*)?$|^\.\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds, 0 or more.');
}

function seconds(time: number): string {
  return `${Number(time.toFixed(4))} s`;
}

function cutOffText(event: PlayEvent): string[] {
  if (event.kind !== 'cut-off' && event.kind !== 'junction-cut-off') return [];
  const part = event.kind === 'cut-off' ? event.disconnector : event.junction;
  return [`At ${seconds(event.time)}, ${part} cut ${event.button} off from ${event.rod}.`];
}

function outcomeText({ outcome, time, pairs }: Outcome): string {
  const when = seconds(time);
  if (outcome === 'cleared') return `Cleared at ${when}.`;
  if (outcome === 'unfinished') return `Unfinished at ${when}: all is still, and rods are left.`;
  return `Collision at ${when}: ${pairs.map((pair) => pair.join(' with ')).join(', ')}.`;
}
