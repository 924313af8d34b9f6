import type { Phrase } from '@core/locales/phrase';
import type { Step } from '@core/puzzle';
import type { Point, Rect } from './geometry';
import type { Pen } from './pen';

/*
 * What a puzzle gives the window: `export const view` in `boards/<id>/index.ts`. It only draws
 * and names gestures. The stage, thumbnails, pictures and the keyboard are written once over it.
 */

export interface Motion<State, Effect> extends Step<State, Effect> {
  readonly move: number;
  /** From 0 to 1, not eased. */
  readonly progress: number;
}

/** All that one frame shows. */
export interface Scene<Board = unknown, State = unknown, Effect = unknown> {
  readonly board: Board;
  /** Missing for a draft that lacks something; its pieces then stand where the board says. */
  readonly state?: State;
  /** The move under way from `state`, with the state that it leads to. */
  readonly motion?: Motion<State, Effect>;
  /** Legal moves from the start. The first `played` lead to `state`; the rest lie ahead. */
  readonly route?: ArrayLike<number>;
  readonly played: number;
  /** Handles show only in `edit`; the rest need no room for them. */
  readonly mode: 'edit' | 'play' | 'watch' | 'picture';
}

/** Something that moves. It becomes a Konva node, and paints itself around the origin. */
export interface Piece extends Point {
  readonly key: string;
  readonly opacity?: number;
  paint(pen: Pen): void;
}

export interface Pointer extends Point {
  /** One screen pixel in board units, for handles that keep their size on screen. */
  readonly pixel: number;
}

/** What pressing at a point would do. Asked for on hover too, so making one changes nothing. */
export interface Grip<Board> {
  /** With the keyboard, `click` and `paint` act at once; the others pick up and put down. */
  readonly kind: 'click' | 'paint' | 'drag' | 'resize';
  /** Outlined on hover. */
  readonly area: Rect;
  /** A CSS cursor, where the kind's own does not fit. */
  readonly cursor?: string;
  /** The key of the piece that follows the pointer. */
  readonly carries?: string;
  /** The board with the pointer here. Called on the press and, but for a click, on each move. */
  moveTo(pointer: Pointer): Board;
  /** The board after one notch of the wheel, or `+` and `-`; up is 1. */
  turn?(notches: 1 | -1): Board;
}

export interface Tool {
  readonly id: string;
  readonly label: Phrase;
  /** Paints the tool's icon in the unit square around the origin. */
  paint(pen: Pen): void;
}

/** A whole number in the toolbar, such as the number of rows. */
export interface Field<Board> {
  readonly label: Phrase;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  set(value: number): Board;
}

/** A button in the toolbar, such as "Add a plane". */
export interface Action<Board> {
  readonly label: Phrase;
  /** Left out while the action is not possible. */
  readonly apply?: () => Board;
}

export interface Editor<Board> {
  /** The digit keys choose them, in order. */
  tools?(board: Board): readonly Tool[];
  fields?(board: Board): readonly Field<Board>[];
  actions?(board: Board): readonly Action<Board>[];
  /** Where there is no grip, dragging pans the view. */
  grip(board: Board, pointer: Pointer, tool: string | undefined): Grip<Board> | undefined;
  /** Where the keyboard's cursor can stand. Without it, on the centre of each unit square. */
  stops?(board: Board, pixel: number): readonly Point[];
  /** How far an arrow key moves what the keyboard holds; one unit by default, ten with Shift. */
  stride?(board: Board): Point;
}

export interface Target extends Rect {
  /** Written in it, where the board does not show the choice itself. */
  readonly label?: string;
}

export interface Player<Board, State> {
  /** What to click to make a legal move: one target, or two in either order. */
  targets(board: Board, state: State, move: number): readonly Target[];
  /** The move meant by clicks that make no legal one, so that the rules can say why. */
  attempt(board: Board, state: State, clicks: readonly Pointer[]): number | undefined;
  /** The move for an arrow key (up, down, left, right); without it, arrows choose a target. */
  arrow?(board: Board, state: State, direction: number): number | undefined;
}

export interface BoardView<Board = unknown, State = unknown, Effect = unknown> {
  /** What "Fit" shows. It must not change as the moves of a route are played. */
  bounds(scene: Scene<Board, State, Effect>): Rect;
  /** The most pixels that fitting gives a unit; 84 by default. */
  readonly largestFit?: number;
  /** What never moves. Drawn again only when the board, the mode or the camera changes. */
  ground(pen: Pen, board: Board, mode: Scene['mode']): void;
  /** Routes, trails and links, under the pieces. */
  marks?(pen: Pen, scene: Scene<Board, State, Effect>): void;
  /** The later ones lie on top. */
  pieces(scene: Scene<Board, State, Effect>): readonly Piece[];
  /** What playback keeps in sight when the user has zoomed in. */
  focus?(scene: Scene<Board, State, Effect>): Rect | undefined;
  /** Whether playback also zooms to the focus, for a board too large to follow whole. */
  readonly zoomsToFocus?: boolean;
  /** Where a place lies, for boards whose states are places: a cell, a square, a position. */
  placeArea?(board: Board, place: number): Rect;
  /** What stands at a point, for a screen reader. */
  describeAt?(board: Board, point: Point): Phrase | string | undefined;
  readonly editor: Editor<Board>;
  readonly player: Player<Board, State>;
}

/** A scene, with anything that a view lays between its ground and its marks. */
export interface Picture {
  readonly view: BoardView;
  readonly scene: Scene;
  readonly underlay?: (pen: Pen) => void;
}
