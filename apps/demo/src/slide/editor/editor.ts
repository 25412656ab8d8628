import { type AnyLevel, type Point, SlideError } from '@proj/slide-geometry';
import { partAt, removePart } from '@proj/slide-geometry/editing';
import { Observable } from '../../ui/observable.js';
import { levelDrafts } from '../drafts.js';
import { type Step, type Tool, TOOLS } from './tools.js';

const MOST_UNDOS = 200;

/** The tool in hand and the undo history. It outlives the view, so that trying a level loses neither. */
class Editor extends Observable {
  readonly drafts = levelDrafts();
  tool: Tool = TOOLS[0];
  /** The first point of a tool that takes two. */
  anchor: Point | undefined;
  /** Whether the last point was one where the tool could do nothing. */
  hasMissed = false;
  private past: AnyLevel[] = [];
  private future: AnyLevel[] = [];
  private latest = this.drafts.current;

  constructor() {
    super();
    this.drafts.subscribe(() => {
      // Another draft has come into view, and the history was this one's.
      if (this.level !== this.latest) [this.past, this.future, this.latest] = [[], [], this.level];
      this.cancel();
    });
  }

  get level(): AnyLevel {
    return this.drafts.current;
  }

  get step(): Step {
    return (this.anchor && this.tool.steps[1]) ?? this.tool.steps[0];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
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
      this.edit(next);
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
    if (next !== this.level) this.edit(next);
  }

  /** The level as it would be if the tool ended here. */
  resultAt(at: Point): AnyLevel {
    try {
      return this.tool.apply(this.level, this.anchor ?? at, at);
    } catch (error) {
      // The level is too crowded for the router.
      if (error instanceof SlideError) return this.level;
      throw error;
    }
  }

  private edit(level: AnyLevel): void {
    [this.past, this.future] = [[...this.past, this.level].slice(-MOST_UNDOS), []];
    this.show(level);
  }

  /** Typing is no step to undo, so the whole history takes the new name. */
  rename(text: string): void {
    const named = (level: AnyLevel): AnyLevel => ({
      ...level,
      name: text === '' ? undefined : text,
    });
    [this.past, this.future] = [this.past.map(named), this.future.map(named)];
    this.show(named(this.level));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: AnyLevel[], to: AnyLevel[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.show(level);
  }

  private show(level: AnyLevel): void {
    this.latest = level;
    this.drafts.edit(level);
  }
}

export const editor = new Editor();
