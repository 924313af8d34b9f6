import { LONGEST_SIDE, type Chessboard } from './rules';

const clampSide = (side: number): number => Math.min(Math.max(side, 1), LONGEST_SIDE);

/** Keeps within the workbench's limits, and returns the same board when nothing changes. */
export function resize(board: Chessboard, rows: number, columns: number): Chessboard {
  const resized = { rows: clampSide(rows), columns: clampSide(columns) };
  return resized.rows === board.rows && resized.columns === board.columns ? board : resized;
}

export const rotate = (board: Chessboard): Chessboard => resize(board, board.columns, board.rows);
