import type { Phrase } from './locales/phrase';
import type { Moves } from './puzzle';
import type { Reader } from './text/reader';

/** How the cases of one file follow each other. */
export type Framing =
  /** The judge's file holds one case; we also read several in a row. */
  | { readonly kind: 'single' }
  /** A count comes first. With `spaced`, an empty line stands before each case. */
  | { readonly kind: 'counted'; readonly most?: number; readonly spaced?: boolean }
  /** The line `0 0` follows the last case. */
  | { readonly kind: 'terminated' }
  | { readonly kind: 'until-end' };

/** The answer is the first item of the cost. */
export interface CountAnswer {
  readonly kind: 'count';
  /** Left out where every case has a solution. */
  readonly none?: string;
}

export interface VerdictAnswer {
  readonly kind: 'verdict';
  readonly yes: string;
  readonly none: string;
}

export interface PathAnswer<Board> {
  readonly kind: 'path';
  readonly none: string;
  /** Any path to the goal, any of the cheapest, or only the one that our solver gives. */
  readonly accepts: 'any' | 'cheapest' | 'first';
  write(board: Board, moves: Moves): string;
  /** Returns the moves, legal or not, or else the offset of the first text that is no move. */
  read(board: Board, line: string): Moves | number;
}

/** One judge's way of writing cases and answers, with its limits. */
export interface Format<Board = unknown> {
  /** As given to `--format`. */
  readonly name: string;
  /** As shown to the user: "POJ 1475". */
  readonly judge: string;
  /** The judge's time limit. */
  readonly seconds: number;
  readonly framing: Framing;

  /** Reads one case of the workbench's range. `first` is the file's first case, once read. */
  read(input: Reader<Board>, first: Board | undefined): Board;
  /** One case or draft, each line with its line feed. */
  write(board: Board): string;
  /** Why the text cannot express this board at all, in a file that begins with `first`. */
  cannotHold?(board: Board, first: Board): Phrase | undefined;
  /** Why the judge would never give this case: one of its limits or guarantees. */
  beyondJudge?(board: Board): Phrase | undefined;

  /** Each answer is one line. */
  readonly answer: CountAnswer | VerdictAnswer | PathAnswer<Board>;
  /** The line above the answer to a case, counted from 1. */
  heading?(caseNumber: number): string;
  readonly emptyLine?: 'after-each' | 'between';
}

/** Why the judge could not hold this complete case, if it could not. */
export function judgeObjection<Board>(format: Format<Board>, board: Board): Phrase | undefined {
  return format.cannotHold?.(board, board) ?? format.beyondJudge?.(board);
}

/** The most cases that one of the judge's files holds. */
export function casesPerFile({ framing }: Format): number {
  if (framing.kind === 'single') return 1;
  return framing.kind === 'counted' ? (framing.most ?? Infinity) : Infinity;
}
