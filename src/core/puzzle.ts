import type { Format } from './format';
import type { Phrase } from './locales/phrase';
import type { PuzzleId } from './puzzles/ids';

/*
 * The contract that every puzzle meets.
 *
 * A board is one case, or a draft of one: immutable, plain JSON that reads well in a suite file.
 * An edit is a function from board to board that shares what it leaves alone, so the earlier
 * board is its inverse. A state is a position reached by moves: immutable and cloneable.
 */

/** Each move is a non-negative integer whose meaning the rules fix. */
export type Moves = Int32Array | Uint8Array;

/** Compared item by item; the first item is the number that a judge asks for. */
export type Cost = readonly number[];

export interface Step<State, Effect> {
  readonly state: State;
  /** What a drawing needs beyond the two states: the piece moved, the link drawn. */
  readonly effect: Effect;
}

export interface Illegal {
  /** Completes "move 17 …", as in "pushes the box into rock". */
  readonly illegal: Phrase;
}

export interface Rules<Board = unknown, State = unknown, Effect = unknown> {
  /** Only for a board that lacks nothing. */
  start(board: Board): State;
  /** The legal moves, in the order in which a plain search tries them. */
  moves(board: Board, state: State): number[];
  /** The one function that makes a move, for playback, play, checking and search alike. */
  apply(board: Board, state: State, move: number): Step<State, Effect> | Illegal;
  isGoal(board: Board, state: State): boolean;
  /** A legal move in a few characters, for the move list. `state` is the one before it. */
  notate(board: Board, state: State, move: number): string;
  /** Without it, moves cost their number. */
  cost?(moves: Moves): Cost;
}

export type Transform = 'rotate' | 'mirror' | 'clear' | 'border';

export interface Example<Board> {
  readonly name: Phrase;
  readonly note: Phrase;
  readonly board: Board;
}

export interface Puzzle<Board = unknown, State = unknown, Effect = unknown> {
  readonly id: PuzzleId;
  /** Whether the puzzle asks for the cheapest solution, or only for whether there is one. */
  readonly aim: 'cheapest' | 'feasible';
  readonly rules: Rules<Board, State, Effect>;
  /** The first is the original judge's. */
  readonly formats: readonly Format<Board>[];
  /** What keeps a draft from being a case; empty when nothing does. */
  lacks(board: Board): Phrase[];
  /** How large a board is, for sorting and shrinking. */
  size(board: Board): number;
  /** The size in a few characters, such as "7 × 11" or "5 → 17". */
  caption(board: Board): string;
  /** A cost in the puzzle's words: "6 pushes, 28 moves". */
  describeCost(cost: Cost): Phrase;
  /** The board that a new case starts from; it lacks nothing. */
  readonly starter: Board;
  /** The first is the puzzle's picture in the gallery. */
  examples(): Example<Board>[];
  /** Returns undefined where the board has grown to the workbench's limit. */
  transform?(board: Board, how: Transform): Board | undefined;
  readonly transforms?: readonly Transform[];
  /** For "What if": each cell (in row order) that can be flipped, with the board it gives. */
  flips?(board: Board): Iterable<{ cell: number; board: Board }>;
}

export function isIllegal<State, Effect>(result: Step<State, Effect> | Illegal): result is Illegal {
  return 'illegal' in result;
}

export function costOf(rules: Pick<Rules, 'cost'>, moves: Moves): Cost {
  return rules.cost?.(moves) ?? [moves.length];
}

export function compareCosts(a: Cost, b: Cost): number {
  const differing = a.findIndex((item, index) => item !== b[index]);
  return differing < 0 ? 0 : a[differing] - b[differing];
}

/** Whether two boards are equal. The parts that an edit left alone are shared, and cost nothing. */
export function isSameBoard(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const parts = Object.entries(a);
  return (
    parts.length === Object.keys(b).length &&
    parts.every(([key, part]) => isSameBoard(part, b[key as keyof object]))
  );
}

/** About how many characters a board takes: what it costs to send or to show as text. */
export function weightOf(board: unknown): number {
  if (typeof board !== 'object' || !board) return String(board).length;
  return Object.values(board).reduce((sum: number, part) => sum + weightOf(part), 0);
}
