import { type Level, type Point, SlideError } from '@proj/slide-geometry';
import { partAt, removePart } from '@proj/slide-geometry/editing';
import { Observable } from '@proj/ui';
import { levelDrafts } from '../drafts.js';
import { type Step, type Tool, TOOLS } from './tools.js';

/** The tool in hand. It outlives the view, so that trying a level does not lose it. */
class Editor extends Observable {
  readonly drafts = levelDrafts();
  tool: Tool = TOOLS[0];
  /** The first point of a tool that takes two. */
  anchor: Point | undefined;
  /** Whether the last point was one where the tool could do nothing. */
  hasMissed = false;

  constructor() {
    super();
    this.drafts.subscribe(() => this.cancel());
  }

  get level(): Level {
    return this.drafts.current;
  }

  get step(): Step {
    return (this.anchor && this.tool.steps[1]) ?? this.tool.steps[0];
  }

  take(tool: Tool): void {
    this.tool = tool;
    this.cancel();
  }

  cancel(): void {
    this.anchor = undefined;
    this.hasMissed = false;
    this.changed();
  }

  choose(at: Point): void {
    const { anchor, level, step, tool } = this;
    const isFirstOfTwo = !anchor && tool.steps.length === 2;
    const next = isFirstOfTwo ? level : this.resultAt(at);
    if (next !== level) {
      this.drafts.edit(next);
      return;
    }
    const canStart = isFirstOfTwo && (step.part !== 'needed' || partAt(level, at) !== undefined);
    this.anchor = canStart ? at : undefined;
    this.hasMissed = !canStart;
    this.changed();
  }

  /** Erases with any tool in hand. */
  erase(at: Point): void {
    const next = removePart(this.level, at);
    if (next !== this.level) this.drafts.edit(next);
  }

  /** The level as it would be if the tool ended here. */
  resultAt(at: Point): Level {
    try {
      return this.tool.apply(this.level, this.anchor ?? at, at);
    } catch (error) {
      // The level is too crowded for the router.
      if (error instanceof SlideError) return this.level;
      throw error;
    }
  }

  rename(text: string): void {
    this.drafts.amend((level) => ({ ...level, name: text === '' ? undefined : text }));
  }
}

export const editor = new Editor();
