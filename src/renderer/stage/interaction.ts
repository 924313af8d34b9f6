import type { Pointer } from '../boards/board-view';
import type { Point, Rect } from '../boards/geometry';

/** A press that a view has taken, from the pointer or the keyboard. */
export interface Hold {
  /** With the keyboard it is over at once, rather than picked up. */
  readonly isInstant: boolean;
  /** The key of the piece that follows the pointer. */
  readonly carries?: string;
  move(pointer: Pointer): void;
  release(): void;
  cancel(): void;
}

/** What a view does with the stage's gestures. A press that it leaves alone pans. */
export interface Interaction {
  hover(pointer: Pointer): { readonly area: Rect; readonly cursor: string } | undefined;
  press(pointer: Pointer): Hold | undefined;
  /** What the wheel turns at this point; where there is nothing, the stage zooms. */
  turning?(pointer: Pointer): ((notches: 1 | -1) => void) | undefined;
  /** Returns whether it used the arrow key; otherwise the cursor moves. */
  arrow?(direction: number): boolean;
  /** Where the keyboard's cursor can stand; without any, on each unit square. */
  stops?(pixel: number): readonly Point[] | undefined;
  stride?(): Point | undefined;
  describeAt?(point: Point): string | undefined;
}
