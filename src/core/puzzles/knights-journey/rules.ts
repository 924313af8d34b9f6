import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/knights-journey';
import type { Rules } from '../../puzzle';

export const say = phrases<typeof texts>('puzzles/knights-journey');

export const LONGEST_SIDE = 26;
export const JUDGE_SQUARES = 26;
export const COLUMN_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Rows have numbers and columns have letters. */
export interface Chessboard {
  readonly rows: number;
  readonly columns: number;
}

/** The squares visited so far, in order. A move is the next square; the first may be any. */
export type Journey = readonly number[];

export const squareCount = ({ rows, columns }: Chessboard): number => rows * columns;

/** Squares are numbered column by column, so they compare as the judge compares their names. */
export const squareAt = ({ rows }: Chessboard, row: number, column: number): number =>
  column * rows + row;
export const rowOf = ({ rows }: Chessboard, square: number): number => square % rows;
export const columnOf = ({ rows }: Chessboard, square: number): number => Math.floor(square / rows);

/** 0 for the colour of A1, and 1 for the other. Every leap changes it. */
export const colourOf = (board: Chessboard, square: number): number =>
  (rowOf(board, square) + columnOf(board, square)) % 2;

export const nameOf = (board: Chessboard, square: number): string =>
  `${COLUMN_LETTERS[columnOf(board, square)]}${rowOf(board, square) + 1}`;

const COLUMN_LEAP = [-2, -2, -1, -1, 1, 1, 2, 2];
const ROW_LEAP = [-1, 1, -2, 2, -2, 2, -1, 1];

/** The squares a knight's move away, in ascending order. */
export function leapsFrom(board: Chessboard, square: number): number[] {
  const squares: number[] = [];
  for (let leap = 0; leap < ROW_LEAP.length; leap++) {
    const row = rowOf(board, square) + ROW_LEAP[leap];
    const column = columnOf(board, square) + COLUMN_LEAP[leap];
    const isInside = row >= 0 && row < board.rows && column >= 0 && column < board.columns;
    if (isInside) squares.push(squareAt(board, row, column));
  }
  return squares;
}

export const rules: Rules<Chessboard, Journey, undefined> = {
  start: () => [],

  moves(board, journey) {
    const knight = journey.at(-1);
    if (knight === undefined) return [...Array(squareCount(board)).keys()];
    return leapsFrom(board, knight).filter((square) => !journey.includes(square));
  },

  apply(board, journey, move) {
    if (move >= squareCount(board)) return { illegal: say('leavesBoard') };
    const to = nameOf(board, move);
    if (journey.includes(move)) return { illegal: say('revisits', { to }) };
    const knight = journey.at(-1);
    if (knight !== undefined && !leapsFrom(board, knight).includes(move)) {
      return { illegal: say('noLeap', { from: nameOf(board, knight), to }) };
    }
    return { state: [...journey, move], effect: undefined };
  },

  isGoal: (board, journey) => journey.length === squareCount(board),

  notate: (board, _journey, move) => nameOf(board, move),
};
