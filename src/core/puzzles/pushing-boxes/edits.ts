import { paint, place, resize } from '../../grid/edits';
import { symbolAt, type Grid } from '../../grid/grid';
import { FLOOR, ROCK } from './rules';

const isGround = (symbol: string): boolean => symbol === FLOOR || symbol === ROCK;

/** Swaps rock and floor, leaving the player, the box and the target alone. */
export function flipGround(maze: Grid, cell: number): Grid {
  const symbol = symbolAt(maze, cell);
  return isGround(symbol) ? paint(maze, cell, symbol === ROCK ? FLOOR : ROCK) : maze;
}

/** Moves the player, the box or the target, but never onto another: the text cannot show that. */
export function movePiece(maze: Grid, cell: number, piece: string): Grid {
  return isGround(symbolAt(maze, cell)) ? place(maze, cell, piece, FLOOR) : maze;
}

export function resizeMaze(maze: Grid, height: number, width: number): Grid {
  return resize(maze, height, width, FLOOR);
}
