import {
  COLUMN_LETTERS,
  colourOf,
  columnOf,
  rowOf,
  squareAt,
  squareCount,
  type Chessboard,
} from '@core/puzzles/knights-journey/rules';
import { centreOf, contains, type Point, type Rect } from '../geometry';
import { faded } from '../palette';
import type { Pen } from '../pen';

export const boardArea = ({ rows, columns }: Chessboard): Rect => ({
  x: 0,
  y: 0,
  width: columns,
  height: rows,
});

export const squareArea = (board: Chessboard, square: number): Rect => ({
  x: columnOf(board, square),
  y: rowOf(board, square),
  width: 1,
  height: 1,
});

export const squareCentre = (board: Chessboard, square: number): Point =>
  centreOf(squareArea(board, square));

export const middleSquare = (board: Chessboard): number =>
  squareAt(board, Math.floor(board.rows / 2), Math.floor(board.columns / 2));

export function squareUnder(board: Chessboard, point: Point): number | undefined {
  if (!contains(boardArea(board), point)) return undefined;
  return squareAt(board, Math.floor(point.y), Math.floor(point.x));
}

export function drawSquares(pen: Pen, board: Chessboard): void {
  const dark = [...Array(squareCount(board)).keys()].filter((it) => colourOf(board, it) === 0);
  pen.rects(
    dark.map((square) => squareArea(board, square)),
    { fill: faded(pen.palette.blue, 0.17) },
  );
}

/** The room that the letters and numbers take beside the board. */
export const labelRoom = ({ rows, columns }: Chessboard): number =>
  0.3 + Math.max(rows, columns) / 40;

export function drawLabels(pen: Pen, board: Chessboard): void {
  const style = { size: Math.min(0.5, 13 * pen.pixel), fill: pen.palette.inkSoft };
  const outside = -Math.min(0.7, 22 * pen.pixel);
  for (let column = 0; column < board.columns; column++) {
    pen.text(COLUMN_LETTERS[column], { x: column + 0.5, y: outside }, style);
  }
  for (let row = 0; row < board.rows; row++) {
    pen.text(String(row + 1), { x: outside, y: row + 0.5 }, style);
  }
}
